import { contentTypes } from '../../src/api/content-types.ts';
import type { Options } from '../screen.ts';

const PAGE_SIZE = 10;
const COMPACT_SIZE = 3;

type Attribute = 'content_type' | 'topic' | 'page_size' | 'theme' | 'layout' | 'links_to' | 'history';

/** A mistyped attribute must not blank a client's site, so it is ignored with a warning. */
export function readOptions(attributes: Partial<Record<Attribute, string>>): { options: Options; warnings: string[] } {
  const warnings: string[] = [];

  function read<Value>(name: Attribute, expected: string, parse: (text: string) => Value | undefined) {
    const text = attributes[name]?.trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) warnings.push(`${name}="${text}" is ignored. Use ${expected}.`);
    return value;
  }
  const oneOf = <Choice extends string>(name: Attribute, choices: Choice[]): Choice | undefined =>
    read(name, `one of ${choices.join(', ')}`, (text) => choices.find((choice) => choice === text.toLowerCase()));

  const theme = oneOf('theme', ['auto', 'light', 'dark']);
  const compact = oneOf('layout', ['full', 'latest']) === 'latest';
  const pageSize = read('page_size', 'a number from 1 to 100', (text) => /^(100|[1-9]\d?)$/.exec(text)?.[0]);
  const options = {
    type: oneOf('content_type', contentTypes),
    topic: read('topic', 'up to 200 characters', (text) => /^.{1,200}$/.exec(text)?.[0]),
    pageSize: Number(pageSize ?? (compact ? COMPACT_SIZE : PAGE_SIZE)),
    theme: theme === 'auto' ? undefined : theme,
    compact,
    linksTo: read(
      'links_to',
      'a path such as /blog, or a web address',
      (text) => /^(\/|https?:\/\/).*/.exec(text)?.[0],
    ),
    noHistory: oneOf('history', ['on', 'off']) === 'off',
  };
  return { options, warnings };
}
