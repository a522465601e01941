import type { ReactNode } from 'react';
import { type Intent, useVisitor } from '../visitor-context.ts';
import { useT } from '../words.ts';

/** The class and the part of each look that a button can have. */
export const LOOKS = {
  primary: { className: 'button primary', part: 'button primary-button' },
  outlined: { className: 'button', part: 'button' },
  plain: { className: 'plain', part: 'text-button' },
};

export type Look = keyof typeof LOOKS;

interface AskProps {
  to: Intent;
  look?: Look;
  children: string;
}

/** A button for something that takes the visitor's name or address. */
export function Ask({ to, look = 'primary', children }: AskProps): ReactNode {
  const { ask, intent } = useVisitor();
  return (
    <button type="button" value={to} {...LOOKS[look]} aria-busy={intent === to} onClick={() => ask(to)}>
      <span>{children}</span>
    </button>
  );
}

export function Problem({ of }: { of: Intent[] }): ReactNode {
  const t = useT();
  const { problem } = useVisitor();
  return (
    problem &&
    of.includes(problem.intent) && (
      <p className="problem" role="alert">
        {t(problem.text)}
      </p>
    )
  );
}
