import { z } from 'zod';
import { CONTENT_TYPES, typesWith } from '../content-types.ts';
import { msg } from '../messages.ts';
import { providerKeys } from '../sign-in-providers.ts';
import { mailed, newPassword } from './account.ts';
import { companyQuery, emailAddress, id, line } from './fields.ts';
import { filledIn, form } from './forms.ts';
import { referral } from './referral.ts';
import { route, routesOf } from './route.ts';

const secret = z.string().min(1).max(2000);
const subscription = z.enum(['pending', 'subscribed', 'unsubscribed', 'bounced']);

const tokens = z
  .object({ access_token: z.string(), refresh_token: z.string(), token_type: z.literal('bearer') })
  .meta({ id: 'VisitorTokens' });
const linkSent = mailed.extend({ magic_link_sent: z.literal(true) });
const removed = z.object({
  password_removed: z.boolean().describe('A password that another browser chose without proving the address has ended'),
  providers_removed: z.array(z.enum(providerKeys)).describe('Links to these providers have ended for the same reason'),
});
const anonymousToken = tokens.omit({ refresh_token: true });

const visitor = z
  .object({
    email: z.string(),
    name: z.string(),
    verified: z.boolean().describe('Whether this sign-in has proved that the address is theirs'),
    has_password: z.boolean(),
    providers: z.array(z.enum(providerKeys)).describe('Those that sign this visitor in'),
    subscription: subscription.nullable().describe('Null until the address is verified'),
  })
  .meta({ id: 'Visitor' });

const attendance = z
  .object({
    signed_up: z.boolean(),
    seats_left: z.int().nullable().describe('Null without a limit'),
    join_url: z.string().nullable().describe('Only for an attendee'),
    form: form.optional().describe('If its questions are asked at sign-up'),
    ...mailed.shape,
  })
  .meta({ id: 'Attendance' });

const signInOptions = z.object({
  company_name: z.string(),
  consent_text: z.string().describe('What registering agrees to'),
  providers: z.array(z.enum(providerKeys)),
  ...mailed.shape,
});

/** The fields that every public form has. */
export const visitorForm = z.object({
  email: emailAddress,
  item_id: id.optional().describe('The item that the visitor is reading'),
  redirect_url: z.string().max(4000).optional().describe('Where an emailed link leads, if on a site of the company'),
  homepage: z.string().max(0, msg('Leave this field empty.')).optional().describe('A trap for robots: send nothing'),
  ...referral.shape,
});

const providerCallback = z.object({
  state: secret,
  code: secret.optional(),
  iss: z.string().max(500).optional(),
  error: z.string().max(500).optional(),
  user: z.string().max(4000).optional().describe('From Apple, the first time only'),
});

export type Subscription = z.output<typeof subscription>;
export type VisitorTokens = z.output<typeof tokens>;
export type LinkSent = z.output<typeof linkSent>;
export type Removed = z.output<typeof removed>;
export type VisitorAccount = z.output<typeof visitor>;
export type Attendance = z.output<typeof attendance>;
export type SignInOptions = z.output<typeof signInOptions>;
export type VisitorForm = z.output<typeof visitorForm>;
export type ProviderCallback = z.output<typeof providerCallback>;

const anyone = { access: 'public', query: companyQuery } as const;
const signedIn = { access: 'visitor', query: companyQuery } as const;
const signUp = { ...signedIn, reply: attendance };
const providerLogin = {
  access: 'public',
  query: companyQuery.extend({
    redirect_url: z.string().max(4000).describe('On this server or a site of the company; it gets `stream_code`'),
    code_challenge: z
      .string()
      .regex(/^[\w-]{43}$/, msg('Send the SHA-256 hash of a verifier, as base64url.'))
      .describe('The base64url SHA-256 hash of a secret that this browser keeps'),
    item_id: id.optional(),
  }),
  reply: z.object({ authorization_url: z.string() }),
} as const;
const providerReturn = { access: 'public', query: providerCallback, status: 303 } as const;

export const audienceRoutes = {
  ...route('GET stream_plugin/sign-in-options', {
    summary: 'Say how visitors can sign in',
    access: 'public',
    query: companyQuery.extend({
      redirect_url: z.string().max(4000).optional().describe('No provider is listed if it could not return there'),
    }),
    reply: signInOptions,
  }),
  ...route('POST stream_plugin/register', {
    ...anyone,
    summary: 'Sign in at once, unverified, whether the address is known or not',
    status: 201,
    body: visitorForm.extend({
      name: line(200).min(1),
      consent: z.literal(true, msg('Tick the box to agree.')),
      password: newPassword.optional(),
    }),
    reply: tokens,
  }),
  ...route('POST stream_plugin/magic-link', {
    ...anyone,
    summary: 'Mail a sign-in link, if the address is known',
    body: visitorForm,
    reply: linkSent,
  }),
  ...route('GET stream_plugin/magic-login/{magic_token}', {
    summary: 'Spend the token of a sign-in link',
    access: 'public',
    reply: tokens.extend(removed.shape),
  }),
  ...route('POST stream_plugin/login', {
    ...anyone,
    summary: 'Sign a visitor in by password',
    body: z.object({ email: emailAddress, password: z.string().max(1024) }),
    reply: tokens,
  }),
  ...route('POST stream_plugin/refresh_token', {
    summary: 'Exchange a visitor’s refresh token for new tokens',
    idempotent: true,
    access: 'public',
    body: z.object({ refresh_token: secret }),
    reply: tokens,
  }),
  ...route('POST stream_plugin/logout', {
    summary: 'End a visitor’s sign-in',
    access: 'public',
    body: z.object({ refresh_token: secret }),
  }),
  ...route('POST stream_plugin/get_access_token', {
    summary: 'Exchange an embed key for an anonymous token, or a provider sign-in’s code for a visitor’s tokens',
    access: 'public',
    body: z.object({
      api_key: secret.optional(),
      code: secret.optional(),
      code_verifier: secret.optional(),
      link: z.boolean().optional().describe('Add the provider to the account of the visitor whose token is sent'),
      ...referral.shape,
    }),
    reply: z.union([tokens.extend(removed.partial().shape), anonymousToken]),
  }),

  ...route('GET stream_plugin/google_login', { ...providerLogin, summary: 'Start a sign-in with Google' }),
  ...route('GET stream_plugin/facebook_login', { ...providerLogin, summary: 'Start a sign-in with Facebook' }),
  ...route('GET stream_plugin/apple_login', { ...providerLogin, summary: 'Start a sign-in with Apple' }),
  ...route('GET stream_plugin/google_auth', { ...providerReturn, summary: 'Take Google’s answer, and redirect' }),
  ...route('GET stream_plugin/facebook_auth', { ...providerReturn, summary: 'Take Facebook’s answer, and redirect' }),
  ...route('GET stream_plugin/apple_auth', { ...providerReturn, summary: 'Take Apple’s answer, and redirect' }),
  ...route('POST stream_plugin/apple_auth', {
    summary: 'Take Apple’s answer as the form that Apple posts, and redirect',
    access: 'public',
    body: providerCallback,
    acceptsForm: true,
    status: 303,
  }),

  ...route('GET stream_plugin/me', { ...signedIn, summary: 'Read the visitor’s own account', reply: visitor }),
  ...route('PUT stream_plugin/me/password', {
    ...signedIn,
    summary: 'Set the visitor’s password, and end their other sign-ins',
    body: z.object({ password: newPassword }),
    reply: visitor,
  }),
  ...route('DELETE stream_plugin/me/subscription', { ...signedIn, summary: 'Leave the newsletter', reply: visitor }),
  ...route('DELETE stream_plugin/me', { ...signedIn, summary: 'Erase what is stored about the visitor' }),

  ...route('GET stream_plugin/{report_id}/validate-download', {
    ...signedIn,
    summary: 'Record a download, and make an expiring link to the report',
    reply: z.object({ download_link: z.string() }),
  }),
  ...routesOf(typesWith('scheduled'), (type) =>
    route(CONTENT_TYPES[type].calls.signUp, {
      ...signUp,
      summary: `Sign up for one ${CONTENT_TYPES[type].noun}`,
      body: filledIn.nullish(),
    }),
  ),
  ...route('GET stream_plugin/{item_id}/attendance', {
    ...anyone,
    summary: 'Read the seats left at an event or webinar and, with a token, the visitor’s own sign-up',
    reply: attendance,
  }),
  ...route('DELETE stream_plugin/{item_id}/attendance', { ...signUp, summary: 'Give a seat back' }),
  ...route('POST stream_plugin/cancel-sign-up', {
    summary: 'Give a seat back, with the token of an emailed link',
    access: 'public',
    body: z.object({ token: secret }),
  }),

  ...route('POST stream_plugin/subscribe', {
    ...anyone,
    summary: 'Mail a link that confirms a newsletter subscription',
    status: 201,
    body: visitorForm.extend({ name: line(200).optional() }),
    reply: mailed,
  }),
  ...route('POST stream_plugin/confirm-subscription', {
    summary: 'Subscribe, with the token of an emailed link. Also signs in one who loses a password or provider by it',
    access: 'public',
    body: z.object({ token: secret }),
    reply: removed.extend(tokens.partial().shape),
  }),
};
