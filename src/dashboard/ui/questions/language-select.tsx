import type { ComponentProps, ReactNode } from 'react';
import { useApi } from '../../data/use-api.ts';
import { Select } from '../fields/field.tsx';

export const languageName = (code: string): string =>
  new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;

export function LanguageSelect(props: Omit<ComponentProps<typeof Select>, 'options'> & { value: string }): ReactNode {
  const value = props.value || 'en';
  const listed = useApi('GET languages/', {}).data?.items ?? [];
  const options = listed.map(({ code, name, own_name }) => ({
    value: code,
    label: name === own_name ? name : `${name} · ${own_name}`,
  }));
  const own = options.some((option) => option.value === value) ? [] : [{ value, label: languageName(value) }];
  return <Select {...props} value={value} options={[...own, ...options]} />;
}
