import { DateTime } from 'luxon';
import { hasTrait } from '../../src/api/content-types.ts';
import type { Author } from '../../src/api/contract/authors.ts';
import type { ItemPreview, PublicCompany, Section } from '../../src/api/contract/stream.ts';
import type { Home } from '../../src/api/homes.ts';
import { summaryOf } from '../../src/api/summary.ts';
import { startOf } from '../components/item-facts.tsx';
import { homeAddress, type Place } from '../place.ts';

type JsonLd = Record<string, unknown>;

const SCHEMA = 'https://schema.org';

function organizationOf(company: PublicCompany): JsonLd {
  return {
    '@type': 'Organization',
    name: company.company_name,
    url: company.website || company.url,
    logo: company.logo?.url,
    sameAs: company.social_cards.map(({ url }) => url),
  };
}

function personOf(home: Home, { name, slug, bio, photo }: Author): JsonLd {
  const url = homeAddress(home, { author: slug });
  return { '@type': 'Person', name, url, description: bio || undefined, image: photo?.url };
}

export function listData(company: PublicCompany, home: Home, author?: Author | null): JsonLd {
  if (author) return { '@context': SCHEMA, '@type': 'ProfilePage', mainEntity: personOf(home, author) };
  const { company_name: name, url } = company;
  return { '@context': SCHEMA, '@type': 'Blog', name, url, publisher: organizationOf(company) };
}

export function itemData(company: PublicCompany, home: Home, item: ItemPreview): JsonLd {
  const organization = organizationOf(company);
  const common = { '@context': SCHEMA, url: item.url, description: summaryOf(item), image: item.image?.card_url };
  if (startOf(item)) return { ...common, ...eventData(company, item), organizer: organization };
  if (hasTrait(item.type, 'claimable')) {
    const valid = { validFrom: localTime(item.date_and_time, item), validThrough: localTime(item.ends_at, item) };
    return { ...common, '@type': 'Offer', name: item.title, ...valid, offeredBy: organization };
  }
  return {
    ...common,
    '@type': hasTrait(item.type, 'file') ? 'Report' : 'Article',
    headline: item.title,
    mainEntityOfPage: item.url,
    datePublished: localTime(item.published_on, item),
    dateModified: localTime(item.updated_at, item),
    keywords: item.services,
    isAccessibleForFree: !item.gated,
    author: item.author ? personOf(home, item.author) : organization,
    publisher: organization,
  };
}

export function breadcrumbData(company: PublicCompany, home: Home, item: ItemPreview, section?: Section): JsonLd {
  const [topic] = item.services;
  const steps: [string | undefined, Place][] = [
    [company.company_name, {}],
    [topic, { topic }],
    [item.title, { item: item.slug }],
    [section?.title, { item: item.slug, section: section?.slug }],
  ];
  return {
    '@context': SCHEMA,
    '@type': 'BreadcrumbList',
    itemListElement: steps
      .filter(([name]) => name)
      .map(([name, place], at) => ({ '@type': 'ListItem', position: at + 1, name, item: homeAddress(home, place) })),
  };
}

/** With the offset of the item's zone, since search engines show the time as it is written. */
function localTime(instant: string | null, { time_zone: zone }: ItemPreview): string | undefined {
  return instant ? DateTime.fromJSDate(new Date(instant), { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ") : undefined;
}

function eventData(company: PublicCompany, item: ItemPreview): JsonLd {
  const online = hasTrait(item.type, 'online');
  return {
    '@type': 'Event',
    name: item.title,
    startDate: localTime(item.date_and_time, item),
    endDate: localTime(item.ends_at, item),
    eventStatus: `${SCHEMA}/EventScheduled`,
    eventAttendanceMode: `${SCHEMA}/${online ? 'Online' : 'Offline'}EventAttendanceMode`,
    // The join link is only for attendees, so a webinar's location is its page.
    location: online ? { '@type': 'VirtualLocation', url: item.url } : venueData(company, item.venue),
  };
}

/** A venue is typed as its name and then its address. Without one, the event is at the company's own address. */
function venueData({ company_name, postal_address: own, address }: PublicCompany, venue: string): JsonLd {
  const [, name = venue, typed] = /^(\D[^,]*),\s*(.+)$/.exec(venue) ?? [];
  const street = typed ?? venue;
  const parts = street
    ? { streetAddress: street }
    : {
        streetAddress: own.street || address,
        addressLocality: own.city || undefined,
        addressRegion: own.region || undefined,
        postalCode: own.postal_code || undefined,
      };
  return { '@type': 'Place', name: name || company_name, address: { '@type': 'PostalAddress', ...parts } };
}
