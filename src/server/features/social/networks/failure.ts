import type { Remedy } from '../../../../api/contract/social.ts';
import { msg } from '../../../../api/messages.ts';
import { toStore } from '../../../platform/languages/stored.ts';

export interface Diagnosis {
  remedy: Remedy;
  message: string;
  /** The network's own error text, which `message` may quote. */
  said?: string;
  /** The request may have taken effect all the same: the network never said, or reported a fault of its own. */
  doubt?: 'unanswered' | 'fault';
  retryAt?: Date;
  /** What was asked about does not exist. */
  isGone?: boolean;
}

export class NetworkFailure extends Error {
  readonly remedy: Remedy;
  readonly said: string | undefined;
  readonly doubt: Diagnosis['doubt'];
  readonly retryAt: Date | undefined;
  readonly isGone: boolean;

  constructor({ remedy, message, said, doubt, retryAt, isGone = false }: Diagnosis) {
    super(message);
    this.remedy = remedy;
    this.said = said;
    this.doubt = doubt;
    this.retryAt = retryAt;
    this.isGone = isGone;
  }
}

export function quoting(summary: string, said: string | undefined): string {
  return said ? toStore(msg('{reason} It said: “{said}”'), { reason: summary, said: said.slice(0, 500) }) : summary;
}

/** Joins the parts of a reason. Networks leave parts out, leave them empty and repeat them. */
export function reasonFrom(...parts: (string | null | undefined)[]): string {
  return [...new Set(parts.flatMap((part) => part?.trim() || []))].join(' — ');
}

/** For `catch`: turns a network's failure into a value, and lets our own errors through. */
export function asFailure(error: unknown): NetworkFailure {
  if (error instanceof NetworkFailure) return error;
  throw error;
}

export function unlessGone(error: unknown): void {
  if (!asFailure(error).isGone) throw error;
}
