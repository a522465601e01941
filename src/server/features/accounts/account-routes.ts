import { loginSpelling } from '../../../api/contract/email.ts';
import { msg } from '../../../api/messages.ts';
import { refuseOtherOrigins } from '../../http/browser-rules.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { deadLink, invalidField } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { networkOf, throttle } from '../../http/throttle.ts';
import {
  changePassword,
  changeProfile,
  confirmNewEmail,
  confirmPassword,
  requestNewEmail,
  setPasswordByLink,
} from './credentials.ts';
import { invitationLink, resetLink } from './mailed-links.ts';
import { mailResetLink } from './mails.ts';
import { startReview } from './review-links.ts';
import { grant, REFRESH_COOKIE } from './sign-in-routes.ts';
import { findByLogin, presentUser } from './users.ts';

export const accountEndpoints: Endpoint[] = [
  on('PATCH authentication/me', async ({ platform, caller, body }) => {
    await changeProfile(platform, caller.userId, body);
    return presentUser(platform, caller.userId);
  }),

  on('POST authentication/change-password', async ({ platform, caller, body }) => {
    const user = await confirmPassword(platform, caller, body.current_password);
    await changePassword(platform, user, body.password, caller.sessionId);
  }),

  on('POST authentication/change-email', async ({ platform, caller, body }) => {
    const user = await confirmPassword(platform, caller, body.current_password);
    await throttle(platform, RATES.mailsToAddress, `new address ${user.id}`);
    await requestNewEmail(platform, user, body.email);
    return { mail_is_set_up: platform.mailer.kind === 'smtp' };
  }),

  on('POST authentication/confirm-email', async ({ platform, body }) => ({
    email: await confirmNewEmail(platform, body.token),
  })),

  on('POST authentication/forgot-password', async ({ platform, body, request }) => {
    await throttle(platform, RATES.mailsFromNetwork, networkOf(request));
    await throttle(platform, RATES.mailsToAddress, `reset ${loginSpelling(body.email)}`);
    const user = await findByLogin(platform, body.email);
    if (user?.standing === 'current') await mailResetLink(platform, user);
    return { mail_is_set_up: platform.mailer.kind === 'smtp' };
  }),

  on('POST authentication/check-link', async ({ platform, body }) => {
    const proof = (await invitationLink.read(platform, body.token)) ?? (await resetLink.read(platform, body.token));
    if (!proof) throw deadLink();
    return presentUser(platform, proof.user.id);
  }),

  on('POST authentication/reset-password', async ({ platform, body, request, reply }) => {
    refuseOtherOrigins(request, platform.config);
    return grant(platform, reply, await setPasswordByLink(platform, resetLink, body));
  }),

  on('POST authentication/authenticate-client', async ({ platform, body, request, reply }) => {
    refuseOtherOrigins(request, platform.config);
    const { token, password, name } = body;
    const review = await startReview(platform, token, request.cookies[REFRESH_COOKIE]);
    if (review) return { ...(await grant(platform, reply, review.session)), company_id: review.companyId };
    if (password)
      return grant(platform, reply, await setPasswordByLink(platform, invitationLink, { token, password, name }));
    throw (await invitationLink.read(platform, token))
      ? invalidField('password', msg('Choose a password.'))
      : deadLink();
  }),
];
