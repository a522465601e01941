import type { Remedy } from '../../../../api/contract/social.ts';

export interface Diagnosis {
  remedy: Remedy;
  message: string;
  /** The request may have taken effect all the same: the network never said, or reported a fault of its own. */
  doubt?: 'unanswered' | 'fault';
  retryAt?: Date;
  /** What was asked about does not exist. */
  isGone?: boolean;
}

export class NetworkFailure extends Error {
  readonly remedy: Remedy;
  readonly doubt: Diagnosis['doubt'];
  readonly retryAt: Date | undefined;
  readonly isGone: boolean;

  constructor({ remedy, message, doubt, retryAt, isGone = false }: Diagnosis) {
    super(message);
    this.remedy = remedy;
    this.doubt = doubt;
    this.retryAt = retryAt;
    this.isGone = isGone;
  }
}

/** For `catch`: turns a network's failure into a value, and lets our own errors through. */
export function asFailure(error: unknown): NetworkFailure {
  if (error instanceof NetworkFailure) return error;
  throw error;
}

export function unlessGone(error: unknown): void {
  if (!asFailure(error).isGone) throw error;
}
