import type { Confirmation, Warning } from '../../api/contract/errors.ts';
import { t } from '../platform/languages/current.ts';
import { sha256 } from '../platform/security/hashes.ts';
import { HttpError } from './errors.ts';

/** The 409 for a call that must be repeated with the keys of its warnings, or with `override`. */
export class Unconfirmed extends HttpError {
  readonly warnings: Warning[];

  constructor(code: string, warnings: Warning[]) {
    const [first, more] = [warnings[0]?.text ?? '', warnings.length - 1];
    super(409, code, more > 0 ? t('{first} (and {more} more)', { first, more }) : first);
    this.warnings = warnings;
  }
}

/** The same facts give the same key, so a confirmation covers what the person was shown and nothing newer. */
export function keyOf(...facts: unknown[]): string {
  return sha256(JSON.stringify(facts)).slice(0, 16);
}

export function isConfirmed(warnings: Warning[], { accept = [], override }: Confirmation): boolean {
  const accepted = new Set(accept);
  return override === true || warnings.every(({ key }) => accepted.has(key));
}
