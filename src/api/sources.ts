import { NETWORKS, networks } from './networks.ts';
import { recordOf } from './records.ts';

/** Where a reader came from. */
export const SOURCES = {
  search: 'Search engines',
  ai: 'AI assistants',
  ...recordOf(networks, (network) => NETWORKS[network].label),
  newsletter: 'Newsletter',
  other: 'Other sites',
  direct: 'Direct',
  /** Views and leads from before sources were counted. */
  unknown: 'Not recorded',
};

export type Source = keyof typeof SOURCES;

export const sources = Object.keys(SOURCES) as [Source, ...Source[]];
