import type { FastifyRequest } from 'fastify';
import type { Role } from '../../api/contract/authentication.ts';
import type { Access } from '../../api/contract/route.ts';
import type { Platform } from '../platform/platform.ts';
import { forbidden, notSignedIn } from './errors.ts';

/** A signed-in admin or client. */
export interface Staff {
  userId: string;
  sessionId: string;
  name: string;
  role: Role;
  isOwner: boolean;
  partnerId: string;
  /** The companies of a client. An admin has all of the partner's. */
  companyIds: string[];
}

/** Who a route's handler is told is calling, by the route's access rule. */
export interface Callers extends Record<Access, unknown> {
  public: undefined;
  staff: Staff;
  admin: Staff;
  owner: Staff;
}

/** The features that own accounts say whose token this is. */
export interface Identities {
  staff(platform: Platform, token: string | undefined): Promise<Staff | undefined>;
}

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export async function authorise(
  platform: Platform,
  identities: Identities,
  access: Access,
  request: FastifyRequest,
): Promise<Callers[Access]> {
  if (access === 'public') return undefined;
  const staff = await identities.staff(platform, bearerToken(request));
  if (!staff) throw notSignedIn();
  const allowed = { staff: true, admin: staff.role === 'admin', owner: staff.isOwner };
  if (!allowed[access]) throw forbidden();
  return staff;
}
