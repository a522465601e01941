import { type ReactNode, type SyntheticEvent, useEffect, useRef } from 'react';
import { msg } from '../../src/api/messages.ts';
import { useNavigation } from '../navigation.ts';
import { filtersOf, type Place, parsePlace, queryOf } from '../place.ts';
import { useT } from '../words.ts';
import { Icon } from './icon.tsx';
import { KINDS } from './kinds.ts';
import { Link } from './link.tsx';

const PERIODS: Record<string, string> = { last_7_days: msg('Past week'), last_30_days: msg('Past month') };

/** The fields are uncontrolled, so that what is typed before the script arrives is kept. */
export function Filters({ place }: { place: Place }): ReactNode {
  const t = useT();
  const { facets, options, hosted, go } = useNavigation();
  const { type, author, topic = '', date = '', search = '' } = place;
  const form = useRef<HTMLFormElement>(null);
  const hydrated = useRef(false);

  // Back and "Clear filters" change the place from outside the form.
  useEffect(() => {
    for (const [name, value] of Object.entries(hydrated.current ? { topic, date, search } : {})) {
      const field = form.current?.elements.namedItem(name);
      if (field) (field as HTMLInputElement).value = value;
    }
    hydrated.current = true;
  }, [topic, date, search]);

  // Where every move loads a page, Back can restore this one with the choice that led away from it.
  useEffect(() => {
    const reset = ({ persisted }: PageTransitionEvent): void => void (persisted && hosted && form.current?.reset());
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, [hosted]);

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    const fields = [...new FormData(form.current ?? undefined)] as [string, string][];
    go(parsePlace(new URLSearchParams(fields)));
  }

  const select = (name: string, label: string, any: string, chosen: string, values: string[]): ReactNode => (
    <span className="field select">
      <select name={name} aria-label={label} defaultValue={chosen} onChange={apply} part="field">
        {[...new Set(['', ...values, chosen])].map((value) => (
          <option key={value} value={value}>
            {name === 'date' && PERIODS[value] ? t(PERIODS[value]) : value || any}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );

  return (
    <div className="filters" part="filters">
      {facets.types.length > 1 && (
        <nav className="tabs" aria-label={t('Kinds of post')}>
          {[undefined, ...facets.types].map((kind) => (
            <Link
              key={kind ?? 'all'}
              to={{ ...filtersOf(place), type: kind }}
              aria-current={kind === type}
              part={kind === type ? 'tab current-tab' : 'tab'}
            >
              {kind ? t(KINDS[kind][1]) : t('All')}
            </Link>
          ))}
        </nav>
      )}
      {/* Outside a dialog, that method does nothing: an early Enter must not reload the host without its query. */}
      <form
        ref={form}
        autoComplete="off"
        onSubmit={apply}
        {...(hosted ? { action: hosted.base } : { method: 'dialog' })}
      >
        {[...new URLSearchParams(`${hosted?.kept ?? ''}&${queryOf({ type, author })}`)].map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        {!options.topic &&
          facets.topics.length > 0 &&
          select('topic', t('Topic'), t('All topics'), topic, facets.topics)}
        {select('date', t('Published'), t('Any time'), date, [...Object.keys(PERIODS), ...facets.years])}
        <span className="field search">
          <input
            type="search"
            name="search"
            aria-label={t('Search posts')}
            placeholder={t('Search')}
            maxLength={200}
            defaultValue={search}
            onInput={(event) => search && !event.currentTarget.value && apply(event)}
            part="field"
          />
          <button type="submit" aria-label={t('Search')}>
            <Icon name="search" />
          </button>
        </span>
      </form>
    </div>
  );
}
