import { hasTrait } from '../../src/api/content-types.ts';
import type { Author } from '../../src/api/contract/authors.ts';
import type { PageFacts, PublicCompany } from '../../src/api/contract/stream.ts';
import type { Translate } from '../../src/api/messages.ts';
import { summaryOf } from '../../src/api/summary.ts';
import { KINDS } from '../components/kinds.ts';
import { homeAddress, type Place } from '../place.ts';
import type { Painted, Screen } from '../screen.ts';
import { sectionAt } from '../sections.ts';
import { breadcrumbData, itemData, listData } from './structured-data.ts';

export interface FactsInput {
  company: PublicCompany;
  painted: Painted;
  t: Translate;
}

/** What a list is called. */
function listTitle(t: Translate, { type, topic, page }: Place, author?: Author | null): string {
  const subject = author?.name ?? topic ?? (type ? t(KINDS[type][1]) : t('Latest posts'));
  return page ? t('{subject}, page {page}', { subject, page }) : subject;
}

function authorOf(screen: Screen): Author | null | undefined {
  return screen.kind === 'list' && screen.place.author ? screen.items[0]?.author : undefined;
}

/** What search engines are told of a screen. `heading` is its title without the company's name. */
export function pageFacts({ company, painted: { home, screen }, t }: FactsInput): PageFacts & { heading: string } {
  const { company_name: name } = company;
  const { place } = screen;
  if (screen.kind === 'item') {
    const { item } = screen;
    const section = sectionAt(item, place);
    const heading = [section?.title, item.title].filter(Boolean).join(' · ');
    const canonical = homeAddress(home, { item: item.slug, section: section?.slug });
    // An offer is no creative work, and has no language.
    const inLanguage = !hasTrait(item.type, 'claimable') && { inLanguage: t.language };
    return {
      heading,
      title: (!section && item.search_title) || `${heading} · ${name}`,
      description: item.search_description || summaryOf(item),
      canonical,
      noindex: item.noindex,
      structured_data: [
        { ...itemData(company, home, item), ...inLanguage },
        breadcrumbData(company, home, item, section),
      ],
    };
  }

  const author = authorOf(screen);
  const { type, topic, date, search, page } = place;
  const heading = screen.kind === 'list' ? listTitle(t, place, author) : t('Not found');
  const canonical = homeAddress(home, { type, topic, author: place.author, page });
  const isCombined = [type, topic, place.author].filter(Boolean).length > 1;
  const about = topic
    ? t('Posts about {topic} from {name}.', { topic, name })
    : company.hero?.text || company.description;
  return {
    heading,
    title: `${heading} · ${name}`,
    description: author ? author.bio || t('Posts by {author} for {name}.', { author: author.name, name }) : about,
    canonical,
    noindex: screen.kind !== 'list' || isCombined || Boolean(date || search),
    structured_data: screen.kind === 'list' ? [{ ...listData(company, home, author), inLanguage: t.language }] : [],
  };
}
