import { Building2, type LucideIcon, Search } from 'lucide-react';
import { type ReactNode, use, useId, useState } from 'react';
import { useLocation } from 'wouter';
import { editorPath } from '../../../api/content-types.ts';
import { describeError } from '../../../api/errors.ts';
import { CompanyContext } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { usePowers } from '../../data/powers.ts';
import { useUser } from '../../data/session.ts';
import { useApi } from '../../data/use-api.ts';
import { useCompanyChooser } from '../../data/use-company-chooser.ts';
import { STATUS_DISPLAY } from '../../shared/items/lifecycle.ts';
import { TYPE_DISPLAY } from '../../shared/items/type-display.ts';
import { OptionList, useActiveOption } from '../../shared/rich-text/menus/option-list.tsx';
import { SearchInput } from '../../ui/fields/search-input.tsx';
import { useDebouncedText } from '../../ui/fields/use-debounced-text.ts';
import { matchesWords } from '../../ui/format.ts';
import { Dialog } from '../../ui/overlays/dialog.tsx';
import styles from './jump.module.css';
import { screensOf } from './screens.ts';

const MOST_OF_A_KIND = 8;
const PAUSE_MS = 200;

interface Place {
  label: string;
  hint: string;
  icon: LucideIcon;
  href: string;
  /** Omitted: the current company. */
  companyName?: string;
}

/** A name that starts with what was typed comes first, then one that holds it, then a match that needs the hint. */
function bestFirst(places: Place[], typed: string): Place[] {
  const rankOf = ({ label }: Place): number =>
    Number(matchesWords(label.slice(0, typed.length), typed)) + Number(matchesWords(label, typed));
  return places.toSorted((a, b) => rankOf(b) - rankOf(a));
}

function matching(places: Place[], typed: string): Place[] {
  const found = places.filter(({ label, hint }) => matchesWords(`${label} ${hint}`, typed));
  return bestFirst(found, typed).slice(0, MOST_OF_A_KIND);
}

export function JumpDialog({ early, onClose }: { early: string; onClose: () => void }): ReactNode {
  const user = useUser();
  const { role } = user;
  const { companies } = use(CompanyContext);
  const chooseCompany = useCompanyChooser();
  const [, navigate] = useLocation();
  const id = useId();
  const [paused, setPaused] = useState(early);
  const [typed, setTyped] = useDebouncedText(paused, setPaused, PAUSE_MS);
  const keyword = typed.trim();
  const search = useApi(
    'GET items/search',
    paused.trim() ? { params: { keyword: paused.trim(), page_size: MOST_OF_A_KIND } } : null,
  );
  // What was found for earlier words is not offered, so Enter never opens it.
  const found = typed === paused ? search.data?.items : undefined;
  const searchPath = (words: string): string => `/${role}/search?${new URLSearchParams({ keyword: words })}`;

  const ofCompanies = companies.map(({ company_name, industries }) => ({
    label: company_name,
    hint: [t('Company'), ...industries].join(' · '),
    icon: Building2,
    href: role === 'admin' ? '/admin/pool?date=all' : '/client/queue',
    companyName: company_name,
  }));
  const screens = screensOf(user, usePowers()).map(({ label, within, icon, href }) => ({
    label: t(label),
    hint: t(within),
    icon,
    href,
  }));
  const items = (found ?? []).map((item) => ({
    label: item.title,
    hint: `${item.company_name} · ${t(STATUS_DISPLAY[item.status].label)}`,
    icon: TYPE_DISPLAY[item.type].icon,
    href: role === 'admin' ? editorPath(item.type, item.id) : searchPath(item.title.slice(0, 200)),
    companyName: item.company_name,
  }));
  const named = [...matching(ofCompanies, keyword), ...matching(screens, keyword)];
  const places: Place[] = keyword
    ? [
        ...bestFirst(named, keyword),
        ...items,
        {
          label: t('Search for “{keyword}”', { keyword }),
          hint: t('Every item with these words'),
          icon: Search,
          href: searchPath(keyword),
        },
      ]
    : [...screens.slice(0, MOST_OF_A_KIND), ...(companies.length > 1 ? ofCompanies : [])];

  function pick(index: number): void {
    const place = places[index];
    if (!place) return;
    onClose();
    navigate(place.href);
    chooseCompany(place.companyName ?? null);
  }

  const { active, inputProps, onKeyDown } = useActiveOption({
    id,
    count: places.length,
    query: keyword,
    first: 0,
    pick,
  });
  const outcome = found
    ? t('{count, plural, one {# result} other {# results}}.', { count: places.length - 1 })
    : t('Looking for items…');
  return (
    <div className={styles.jump}>
      <Dialog title={t('Jump to')} onClose={onClose}>
        <SearchInput
          label={t('A company, an item or a screen')}
          type="text"
          role="combobox"
          aria-expanded
          aria-autocomplete="list"
          {...{ ...inputProps, onKeyDown }}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <OptionList label={t('Places')} options={places} {...{ id, active, pick }} />
        <p className="muted" role="status">
          {search.error
            ? t(describeError(search.error))
            : keyword
              ? outcome
              : t('Choose with the arrow keys, and open with Enter.')}
        </p>
      </Dialog>
    </div>
  );
}
