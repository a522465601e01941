import type { FastifyRequest } from 'fastify';
import type { Role } from '../../api/contract/authentication.ts';
import { contract, type RouteKey } from '../../api/contract/index.ts';
import type { Access, Route } from '../../api/contract/route.ts';
import { isOpenedBy, type Scope } from '../../api/scopes.ts';
import type { Actor } from '../platform/events/tables.ts';
import { t } from '../platform/languages/current.ts';
import type { Platform } from '../platform/platform.ts';
import { forbidden, HttpError, notSignedIn } from './errors.ts';
import { REVIEW_CALLS } from './review-calls.ts';

/** The key that a call was made with. It only ever narrows what its maker may do. */
export interface KeyGrant {
  id: string;
  scopes: Scope[];
  /** Null for all of its maker's. */
  companyIds: string[] | null;
}

/** A signed-in admin or client, or the maker of the API key that is calling. */
export interface Staff {
  userId: string;
  /** Absent when a key is calling. */
  sessionId?: string;
  key?: KeyGrant;
  name: string;
  role: Role;
  isOwner: boolean;
  /** An admin who has only `companyIds`. */
  isLimited: boolean;
  /** An admin who may make only the calls marked `writers`, and change only drafts. */
  isWriter: boolean;
  partnerId: string;
  /** The companies of a client or a limited admin. Other admins have all of the partner's. */
  companyIds: string[];
  /** Signed in by a review link, which opens only the queue of one company. */
  reviewOnly: boolean;
  /** Their agency requires two-factor sign-in, and they have yet to set it up. Never set for a key. */
  lacksTwoFactor?: boolean;
}

/** Whether they have every company of their partner, including those to come. */
export function hasAllCompanies({ role, isLimited }: Pick<Staff, 'role' | 'isLimited'>): boolean {
  return role === 'admin' && !isLimited;
}

/** Whether they may change what holds for the whole agency. */
export function runsAgency(staff: Pick<Staff, 'role' | 'isLimited' | 'isWriter'>): boolean {
  return hasAllCompanies(staff) && !staff.isWriter;
}

/** The member of staff who issued a link. The link grants no more than their own access. */
export type Issuer = Pick<Staff, 'role' | 'isWriter'>;

/** Someone signed in to one company's stream. */
export interface Visitor {
  contactId: string;
  /** Null if this sign-in has verified the email address. */
  claimId: string | null;
  signInId: string;
  companyId: string;
}

/** The type of `caller` that a handler gets, for each access rule. */
export interface Callers extends Record<Access, unknown> {
  public: undefined;
  visitor: Visitor;
  staff: Staff;
  client: Staff;
  admin: Staff;
  agency: Staff;
  owner: Staff;
}

/** Resolves tokens to callers. Implemented by the features that own accounts. */
export interface Identities {
  staff(platform: Platform, token: string | undefined): Promise<Staff | undefined>;
  /** Undefined for a token that is not shaped like an API key. Throws a 401 for a key that does not work. */
  keyHolder(platform: Platform, token: string | undefined): Promise<Staff | undefined>;
  /** Undefined also for a visitor of another company than the request names. */
  visitor(platform: Platform, request: FastifyRequest): Promise<Visitor | undefined>;
  /** The language of the company that a visitor's request is about, if its address or token names one. */
  language(platform: Platform, request: FastifyRequest): Promise<string | undefined>;
  /** Undefined if the user was removed or no longer has access to the company. */
  issuer(platform: Platform, userId: string | undefined, companyId?: string): Promise<Issuer | undefined>;
}

declare module 'fastify' {
  interface FastifyInstance {
    identities: Identities;
  }
}

export function actorOf(caller: Callers[Access]): Actor {
  if (!caller) return { kind: 'anonymous' };
  if (!('userId' in caller)) return { kind: 'visitor', id: caller.contactId };
  const { key, userId, isWriter } = caller;
  return key
    ? { kind: 'key', id: key.id, draftsOnly: !key.scopes.includes('content:publish') }
    : { kind: 'staff', id: userId, draftsOnly: isWriter };
}

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function missingScope(scope: NonNullable<Route['scope']>, deed: string): HttpError {
  return new HttpError(403, 'missing_scope', `${deed} needs a key with the scope ${scope}.`);
}

export function notForWriters(reason: string): HttpError {
  return new HttpError(403, 'writer', `${reason} Ask an admin.`);
}

export function needsAllCompanies(deed: string): HttpError {
  return new HttpError(403, 'limited', `${deed} needs an admin who has all of the agency’s companies.`);
}

const TWO_FACTOR_SET_UP: RouteKey[] = ['POST authentication/two-factor/setup', 'POST authentication/two-factor/enable'];

export async function authorise(
  platform: Platform,
  identities: Identities,
  key: RouteKey,
  request: FastifyRequest,
): Promise<Callers[Access]> {
  const { access, scope, writers }: Route = contract[key];
  if (access === 'public') return undefined;
  if (access === 'visitor') {
    const visitor = await identities.visitor(platform, request);
    if (!visitor) throw notSignedIn();
    return visitor;
  }
  const token = bearerToken(request);
  const staff = (await identities.keyHolder(platform, token)) ?? (await identities.staff(platform, token));
  if (!staff) throw notSignedIn();
  if (staff.key && !isOpenedBy(staff.key.scopes, scope)) {
    throw scope ? missingScope(scope, 'This call') : forbidden('This call is closed to API keys. Sign in to make it.');
  }
  if (staff.lacksTwoFactor && !TWO_FACTOR_SET_UP.includes(key)) {
    throw new HttpError(403, 'needs_two_factor', t('Your agency requires two-factor sign-in. Reload to set it up.'));
  }
  const isAdmin = staff.role === 'admin';
  const allowed = { staff: true, client: !isAdmin, admin: isAdmin, agency: isAdmin, owner: staff.isOwner };
  if (!allowed[access]) throw forbidden();
  if (staff.isWriter && !writers) throw notForWriters('A writer cannot do this.');
  if (access === 'agency' && !runsAgency(staff)) throw needsAllCompanies('This');
  if (staff.reviewOnly && !REVIEW_CALLS.includes(key)) throw forbidden(t('Sign in with your password to do this.'));
  return staff;
}
