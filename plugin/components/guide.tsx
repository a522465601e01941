import type { ReactNode } from 'react';
import type { Section, StreamedPage } from '../../src/api/contract/stream.ts';
import type { Place } from '../place.ts';
import { sectionsOf } from '../sections.ts';
import { useT } from '../words.ts';
import { Link } from './link.tsx';

/** A guide with more pages and sub-pages than this lists only the sub-pages of the page being read. */
const MOST_LISTED = 40;

interface GuideProps {
  pages: StreamedPage[];
  place: Place;
  /** The page that the guide opens on, if not on an introduction. */
  opening?: Section;
}

interface Entry {
  title: string;
  slug?: string;
  sub_pages?: Entry[];
}

/** The opening page is the guide's own address, where its title and cover are. */
function placeOf(slug: string | undefined, { place, opening }: GuideProps): Place {
  return { ...place, section: slug === opening?.slug ? undefined : slug };
}

export function Contents(guide: GuideProps): ReactNode {
  const t = useT();
  const { pages, place, opening } = guide;
  const current = place.section ?? opening?.slug;
  const isShort = sectionsOf(pages).length <= MOST_LISTED;
  const isUnfolded = (entries: Entry[]): boolean => isShort || entries.some(({ slug }) => slug === current);
  const list = (entries: Entry[]): ReactNode => (
    <ol>
      {entries.map(({ title, slug, sub_pages = [] }) => (
        <li key={slug ?? ''}>
          <Link to={placeOf(slug, guide)} aria-current={slug === current && 'page'} dir="auto">
            {title}
          </Link>
          {sub_pages.length > 0 && isUnfolded([{ title, slug }, ...sub_pages]) && list(sub_pages)}
        </li>
      ))}
    </ol>
  );
  return (
    <nav className="contents" part="contents" aria-label={t('Contents')}>
      <p className="label">{t('In this guide')}</p>
      {list(opening ? pages : [{ title: t('Introduction') }, ...pages])}
    </nav>
  );
}

/** Leads to the pages before and after this one. */
export function Turner(guide: GuideProps): ReactNode {
  const t = useT();
  const { pages, place, opening } = guide;
  const entries: Entry[] = opening ? sectionsOf(pages) : [{ title: t('Introduction') }, ...sectionsOf(pages)];
  const index = entries.findIndex(({ slug }) => slug === (place.section ?? opening?.slug));
  const turn = (rel: string, label: string, entry?: Entry): ReactNode =>
    entry && (
      <Link rel={rel} to={placeOf(entry.slug, guide)}>
        <small>{label}</small> {entry.title}
      </Link>
    );
  return (
    <div className="turner">
      {turn('prev', t('Previous'), entries[index - 1])}
      {turn('next', t('Next'), entries[index + 1])}
    </div>
  );
}
