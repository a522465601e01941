import { and, eq } from 'drizzle-orm';
import { BRAND_IMAGES, type BrandImage } from '../../../../api/branding.ts';
import { type Profile, profile } from '../../../../api/contract/onboarding.ts';
import { companyFolder, PUBLIC_IMAGE_PATH } from '../../../platform/files/stored-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, heroOf, socialCardsOf, streamingOf, visibilityOf } from '../../companies/index.ts';
import { items } from '../../content/index.ts';
import { ownAddressOf } from '../../senders/index.ts';
import { redirects } from '../../sites/index.ts';
import { inBatches } from './batches.ts';
import { archivePath, factList, link, pageStart } from './pages.ts';
import { ROWS_AT_ONCE, sheet } from './sheet.ts';
import { type Entries, type Entry, jsonEntry } from './zip.ts';

const IMAGE_LABELS: Record<BrandImage, string> = {
  hero: 'Banner image',
  company: 'Logo',
  facebook: 'Facebook image',
  twitter: 'X image',
  icon: 'Icon',
};

export async function* companyEntries(platform: Platform, company: Company): Entries {
  const images = BRAND_IMAGES.flatMap((kind) => {
    const image = company.images[kind];
    return image ? { kind, path: `${archivePath(company, image.folder)}/${image.width}.webp` } : [];
  });
  yield jsonEntry('company.json', {
    format: 1,
    company_name: company.name,
    slug: company.slug,
    time_zone: company.timeZone,
    language: company.language,
    wording: company.wording,
    created_at: company.createdAt,
    profile: company.profile,
    images: Object.fromEntries(images.map(({ kind, path }) => [kind, path])),
    currency: company.currency,
    disclaimer: company.disclaimer,
    hero_settings: heroOf(company),
    content_visibility: visibilityOf(company),
    social_cards: socialCardsOf(company),
    gbp_url: company.gbpUrl,
    sites: company.sites,
    home: company.home,
    from_address: (await ownAddressOf(platform, company.id)) ?? null,
    menu_links: company.menuLinks,
    authors: company.authors.map(({ photo, ...author }) => ({
      ...author,
      photo: photo ? `${archivePath(company, photo.folder)}/${photo.width}.webp` : null,
    })),
    streaming_settings: streamingOf(company),
  });

  const questions = Object.keys(profile.shape) as (keyof Profile)[];
  const parts = [
    factList(questions.map((question) => [labelOf(question), answerInWords(company.profile[question])])),
    ...images.map(
      ({ kind, path }) => `<figure><img src="${path}" alt=""><figcaption>${IMAGE_LABELS[kind]}</figcaption></figure>`,
    ),
    `<hr><p>${link('index.html', 'All content')}</p>`,
  ];
  yield { path: 'company.html', content: `${pageStart(company.name)}${parts.join('\n')}\n` };
}

function labelOf(question: string): string {
  return question.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

function answerInWords(answer: Profile[keyof Profile] = []): string {
  const lines = [answer].flat().map((entry) => (typeof entry === 'string' ? [entry] : Object.values(entry)));
  return lines.map((parts) => parts.filter(Boolean).join(' · ')).join('\n');
}

/** In every size, since pages and mail show different ones. */
export async function* imageEntries({ files }: Platform, company: Company): Entries {
  for await (const path of files.list(`${companyFolder(company.id)}/images`)) {
    const file = PUBLIC_IMAGE_PATH.test(path) && (await files.get(path));
    if (file) yield { path: archivePath(company, path), content: file.stream };
  }
}

export function redirectSheet({ db }: Platform, company: Company): Entry {
  const { source, target } = redirects;
  const rows = inBatches(ROWS_AT_ONCE, { source }, (unread) =>
    db
      .select({ source, target, slug: items.slug })
      .from(redirects)
      .leftJoin(items, eq(items.id, redirects.itemId))
      .where(and(eq(redirects.companyId, company.id), unread)),
  );
  return sheet('redirects.csv', rows, {
    From: 'source',
    'To the item with the slug': 'slug',
    'To the address': 'target',
  });
}
