import { company, type RequiredParameters } from './shape.ts';

const providerLogin = { ...company, redirect_url: true, code_challenge: true } as const;
const providerReturn = { state: true } as const;

export const audience = {
  'GET stream_plugin/sign-in-options': company,
  'POST stream_plugin/register': company,
  'POST stream_plugin/magic-link': company,
  'POST stream_plugin/login': company,
  'GET stream_plugin/google_login': providerLogin,
  'GET stream_plugin/facebook_login': providerLogin,
  'GET stream_plugin/apple_login': providerLogin,
  'GET stream_plugin/google_auth': providerReturn,
  'GET stream_plugin/facebook_auth': providerReturn,
  'GET stream_plugin/apple_auth': providerReturn,
  'GET stream_plugin/me': company,
  'PUT stream_plugin/me/password': company,
  'DELETE stream_plugin/me/subscription': company,
  'DELETE stream_plugin/me': company,
  'GET stream_plugin/{report_id}/validate-download': company,
  'POST stream_plugin/{event_id}/register-to-event': company,
  'POST stream_plugin/{webinar_id}/register-to-webinar': company,
  'GET stream_plugin/{item_id}/attendance': company,
  'DELETE stream_plugin/{item_id}/attendance': company,
  'POST stream_plugin/subscribe': company,
} satisfies Partial<RequiredParameters>;
