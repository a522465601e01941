import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { SearchInput } from '../../ui/fields/search-input.tsx';

export function HeaderSearch(): ReactNode {
  const { role } = useUser();
  const [, navigate] = useLocation();
  const [keyword, setKeyword] = useState('');

  function search(event: SyntheticEvent): void {
    event.preventDefault();
    navigate(`/${role}/search?${new URLSearchParams({ keyword: keyword.trim() })}`);
    setKeyword('');
  }

  return (
    <search>
      <form onSubmit={search}>
        <SearchInput
          label={t('Search')}
          enterKeyHint="search"
          value={keyword}
          onChange={(event) => setKeyword(event.target.value)}
        />
      </form>
    </search>
  );
}
