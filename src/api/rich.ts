import { createElement, Fragment, type ReactNode } from 'react';
import type { CompiledMessage, Translate, Values } from './messages.ts';

type RichValues = Record<string, string | number | ((children: ReactNode) => ReactNode)>;

/** As separate children, the parts need no keys. */
const together = (parts: ReactNode): ReactNode => createElement(Fragment, null, ...[parts].flat());

/** A message with markup. Each `<tag>…</tag>` in it is made by the value of that name. */
export function rich(t: Translate, message: string, values: RichValues, english?: CompiledMessage): ReactNode {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'function' ? (parts: ReactNode) => value(together(parts)) : value,
  ]);
  return together(t(message, Object.fromEntries(entries) as Values, english));
}
