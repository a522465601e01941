import type { FastifyReply } from 'fastify';
import type { SignIn } from '../../../api/contract/authentication.ts';
import { msg } from '../../../api/messages.ts';
import { API_BASE } from '../../http/api-routes.ts';
import { refuseOtherOrigins } from '../../http/browser-rules.ts';
import { bearerToken } from '../../http/caller.ts';
import { requestKeyOf } from '../../http/create-once.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { HttpError } from '../../http/errors.ts';
import { networkOf } from '../../http/throttle.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { partnerOf, presentBrand } from '../companies/index.ts';
import { checkCredentials } from './credentials.ts';
import { noteUse } from './own-sign-ins.ts';
import { spendCode } from './second-factor.ts';
import {
  accessToken,
  endSession,
  identifySession,
  REMEMBERED_FOR,
  refreshSession,
  refreshToken,
  startSession,
} from './sessions.ts';
import type { SessionRow } from './tables.ts';
import { presentUser } from './users.ts';

export const REFRESH_COOKIE = 'tributary_refresh';
const COOKIE_PATH = `${API_BASE}/authentication`;

/** Sets the refresh cookie and builds the reply. Every sign-in method ends here. */
export async function grant(platform: Platform, reply: FastifyReply, session: SessionRow): Promise<SignIn> {
  const { id: sessionId, generation } = session;
  reply.setCookie(REFRESH_COOKIE, await refreshToken.sign(platform, { sessionId, generation }), {
    path: COOKIE_PATH,
    httpOnly: true,
    sameSite: 'strict',
    secure: platform.config.publicUrl.startsWith('https:'),
    maxAge: session.remembered ? REMEMBERED_FOR / SECOND : undefined,
  });
  await noteUse(platform, sessionId, reply.request.headers['user-agent']);
  const user = await presentUser(platform, session.userId);
  return {
    access_token: await accessToken.sign(platform, { sessionId }),
    token_type: 'bearer',
    role: user.role,
    user,
    brand: presentBrand(platform, await partnerOf(platform, { partnerId: user.partner_id })),
    needs_two_factor: (await identifySession(platform, sessionId))?.lacksTwoFactor ?? false,
    review_only: session.reviewOf !== null,
  };
}

export const signInEndpoints: Endpoint[] = [
  on('POST authentication/login', async ({ platform, body, request, reply }) => {
    refuseOtherOrigins(request, platform.config);
    const user = await checkCredentials(platform, body, networkOf(request));
    await spendCode(platform, user, body.code);
    return grant(platform, reply, await startSession(platform, user.id, body.remember_me));
  }),

  on('POST authentication/refresh_token', async ({ platform, request, reply }) => {
    refuseOtherOrigins(request, platform.config);
    const session = await refreshSession(platform, request.cookies[REFRESH_COOKIE], requestKeyOf(request));
    if (!session) throw new HttpError(401, 'session_expired', msg('Session expired'));
    return { ...(await grant(platform, reply, session)), status_code: 200 as const, detail: 'Token refreshed' };
  }),

  on('POST authentication/logout', async ({ platform, request, reply }) => {
    refuseOtherOrigins(request, platform.config);
    const byToken = await accessToken.verify(platform, bearerToken(request));
    const byCookie = await refreshToken.verify(platform, request.cookies[REFRESH_COOKIE]);
    for (const claims of [byToken, byCookie]) if (claims) await endSession(platform, claims.sessionId);
    reply.clearCookie(REFRESH_COOKIE, { path: COOKIE_PATH });
  }),
];
