import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { Select } from '../../ui/fields/field.tsx';
import { useTags } from './use-tags.ts';

/** Keeps its choice in the address as `tag`. A company without tags does not see it. */
export function TagFilter(): ReactNode {
  const { params, change } = useAddress();
  const chosen = params.get('tag') ?? '';
  const tags = useTags().data?.items;
  if (!tags || (tags.length === 0 && !chosen)) return null;
  const options = [{ value: '', label: t('Any tag') }, ...tags.map(({ id, name }) => ({ value: id, label: name }))];
  if (!options.some(({ value }) => value === chosen)) options.push({ value: chosen, label: t('A deleted tag') });
  return (
    <Select
      label={t('Tag')}
      hideLabel
      options={options}
      value={chosen}
      onChange={({ target }) => change({ tag: target.value })}
    />
  );
}
