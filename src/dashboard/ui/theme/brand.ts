import { create } from 'zustand';
import type { Brand } from '../../../api/contract/brand.ts';
import { t } from '../../data/language.ts';
import mark from './mark.svg';

/** The agency's brand, or null for ours. Undefined until it is known, so that a client never glimpses ours. */
export const useBrand = create<{ brand?: Brand | null }>(() => ({}));

/** The name in tab titles and labels. */
export function useProductName(): string {
  return useBrand(({ brand }) => (brand === null ? 'Tributary' : (brand?.name ?? t('Dashboard'))));
}

export function accentStyle({ accent }: Partial<Brand>): Record<string, string> {
  return {
    '--accent': accent ?? '',
    '--accent-strong': accent ? `color-mix(in srgb, ${accent} 80%, black)` : '',
    '--accent-soft': accent ? `color-mix(in srgb, ${accent} 9%, white)` : '',
  };
}

export function showBrand(brand: Brand | null): void {
  useBrand.setState({ brand });
  for (const [name, value] of Object.entries(accentStyle(brand ?? {})))
    document.documentElement.style.setProperty(name, value);
  document.querySelector('link[rel=icon]')?.setAttribute('href', brand ? (brand.logo_url ?? 'data:,') : mark);
}
