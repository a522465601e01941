import type { ReactNode } from 'react';
import type { CompanySummary } from '../../api/contract/settings.ts';
import { ENGLISH } from '../../api/messages.ts';
import { useSession } from '../data/session.ts';
import { likelyLanguage, useLanguageReady } from '../data/use-language.ts';

interface InLanguageProps {
  company?: CompanySummary;
  /** The company is not known yet. */
  isWaiting?: boolean;
  /** A function, so that no text is made before its language is there. */
  children(): ReactNode;
}

/** Staff read English, and a client the language of the chosen company. */
export function InLanguage({ company, isWaiting, children }: InLanguageProps): ReactNode {
  const isStaff = useSession(({ user }) => user?.role === 'admin');
  const theirs = company?.language ?? (isWaiting ? undefined : likelyLanguage());
  return useLanguageReady(isStaff ? ENGLISH.language : theirs) && children();
}
