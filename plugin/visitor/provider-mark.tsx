import type { ReactNode } from 'react';
import type { ProviderKey } from '../../src/api/sign-in-providers.ts';

/** In the providers' own colours, by which people know them. Apple's follows the text. */
const SHAPES: Record<ProviderKey, ReactNode> = {
  google: (
    <g fill="none" strokeWidth="4.2">
      <path stroke="#ea4335" d="M18.2 5.5A9 9 0 0 0 4 7.9" />
      <path stroke="#fbbc05" d="M4 7.8a9 9 0 0 0 0 8.4" />
      <path stroke="#34a853" d="M4 16.1a9 9 0 0 0 13.8 2.8" />
      <path stroke="#4285f4" d="M17.7 19a9 9 0 0 0 3.3-6.8h-9" />
    </g>
  ),
  facebook: (
    <>
      <circle cx="12" cy="12" r="11" fill="#0866ff" />
      <path fill="none" stroke="#fff" strokeWidth="3.2" d="M17 7h-2a3 3 0 0 0-3 3v13M7.5 13.6h9" />
    </>
  ),
  apple: (
    <path
      fill="currentColor"
      d="M12 7.3C10.6 7.3 9.7 6.3 8 6.4 5.2 6.5 3 8.9 3 12.8 3 17.5 6.2 23 8.7 23c1.4 0 2-.9 3.5-.9s2 .9 3.4.9c2.1 0 4-3.4 4.9-5.7-3.5-1.6-4-6.5-.6-8.8-1-1.4-2.5-2.1-4-2.1-1.7 0-2.7.9-3.9.9zM11.9 6c-.2-2.5 1.9-4.9 4.3-5 .3 2.5-1.9 5.1-4.3 5z"
    />
  ),
};

export function ProviderMark({ provider }: { provider: ProviderKey }): ReactNode {
  return (
    <svg className="provider-mark" viewBox="0 0 24 24" aria-hidden="true">
      {SHAPES[provider]}
    </svg>
  );
}
