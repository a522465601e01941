import { z } from 'zod';
import { msg } from '../messages.ts';
import { oneTimeCode, signIn, user } from './authentication.ts';
import { emailAddress, line } from './fields.ts';
import { route } from './route.ts';

export const personName = line(100).min(1);
export const newPassword = z.string().min(8).max(1024);
export const currentPassword = z.string().max(1024);
const token = z.string().max(2000).describe('From the emailed link');

const username = line(40)
  .toLowerCase()
  .regex(/^([\p{L}\p{N}._-]{2,})?$/u, msg('Use two or more letters, digits, dots or dashes, without spaces.'))
  .describe('An empty string removes it');

export const mailed = z.object({
  mail_is_set_up: z.boolean().describe('If not, mail only reaches the owner’s outbox'),
});

export const accountRoutes = {
  ...route('PATCH authentication/me', {
    summary: 'Change the caller’s name or username',
    access: 'staff',
    writers: true,
    body: z.object({ name: personName, username }).partial(),
    reply: user,
  }),
  ...route('POST authentication/change-password', {
    summary: 'Change the caller’s password, which ends their other sign-ins',
    access: 'staff',
    writers: true,
    body: z.object({ current_password: currentPassword, password: newPassword }),
  }),
  ...route('POST authentication/change-email', {
    summary: 'Mail a confirmation link to the caller’s new address',
    access: 'staff',
    writers: true,
    body: z.object({ current_password: currentPassword, email: emailAddress }),
    reply: mailed,
  }),
  ...route('POST authentication/confirm-email', {
    summary: 'Make a confirmed address the account’s',
    access: 'public',
    body: z.object({ token }),
    reply: z.object({ email: z.string() }),
  }),
  ...route('POST authentication/forgot-password', {
    summary: 'Mail a link that sets a new password; the answer is the same for any address',
    access: 'public',
    body: z.object({ email: line(320).min(1).describe('An email address or a username') }),
    reply: mailed,
  }),
  ...route('POST authentication/check-link', {
    summary: 'Say whom an invitation or reset link is for, without spending it',
    access: 'public',
    body: z.object({ token }),
    reply: user.pick({ name: true, email: true, partner_name: true, has_two_factor: true }),
  }),
  ...route('POST authentication/reset-password', {
    summary: 'Spend a reset link: set the password, end all sign-ins and start a new one',
    access: 'public',
    body: z.object({ token, password: newPassword, code: oneTimeCode }),
    reply: signIn,
  }),
  ...route('POST authentication/authenticate-client', {
    summary: 'Sign in by accepting an invitation with a new password, or by a review link',
    access: 'public',
    body: z.object({
      token,
      password: newPassword.optional().describe('Required with an invitation'),
      name: personName.optional(),
    }),
    reply: signIn.extend({ company_id: z.string().optional().describe('The company of a review link') }),
  }),
};
