import { inLanguage, t } from '../../platform/languages/current.ts';
import type { Company } from './tables.ts';

/** What the checks of a company's content go by. The lists are messages, so that each language's file has its own. */
export interface Rules {
  language: string;
  phrases: string[];
  topics?: string;
  /** What writers leave in a text for later. */
  marks: string[];
  /** Words with which people phrase a ban, as in "please don't mention anything about prices". */
  filler: string[];
  conjunctions: string[];
  /** How people answer that there is nothing to avoid. */
  noTopic: string[];
}

const listed = (words: string): string[] => words.split(',').map((word) => word.trim());

/** What a company's content must not say. */
export function avoidedOf({ avoidedPhrases, profile, language }: Company): Rules {
  return inLanguage(language, () => ({
    language,
    phrases: avoidedPhrases ?? listed(t('guaranteed, risk-free, 100% safe, no side effects, miracle, best in town')),
    topics: profile.topics_to_avoid,
    marks: listed(t('TODO, TBD, TBC, FIXME, XXX')),
    filler: listed(
      t(
        'a, about, all, an, any, anything, at, avoid, be, discuss, discussing, do, don’t, etc, for, in, mention, mentioning, mentions, never, no, not, nothing, of, on, our, please, related, should, talk, talking, that, the, to, topic, topics, us, we, with, write',
      ),
    ),
    conjunctions: listed(t('and, or')),
    noTopic: listed(t('none, none yet, none known, none so far, n/a, na')),
  }));
}
