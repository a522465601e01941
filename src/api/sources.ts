import { msg } from './messages.ts';
import { NETWORKS, networks } from './networks.ts';
import { recordOf } from './records.ts';

/** Where a reader came from. */
export const SOURCES = {
  search: msg('Search engines'),
  ai: msg('AI assistants'),
  ...recordOf(networks, (network) => NETWORKS[network].label),
  newsletter: msg('Newsletter'),
  other: msg('Other sites'),
  direct: msg('Direct'),
  /** Views and leads from before sources were counted. */
  unknown: msg('Not recorded'),
};

export type Source = keyof typeof SOURCES;

export const sources = Object.keys(SOURCES) as [Source, ...Source[]];
