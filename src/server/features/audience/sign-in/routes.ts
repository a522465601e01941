import { providerKeys } from '../../../../api/sign-in-providers.ts';
import { requestKeyOf } from '../../../http/create-once.ts';
import { type Endpoint, on } from '../../../http/endpoint.ts';
import { HttpError } from '../../../http/errors.ts';
import { networkOf } from '../../../http/throttle.ts';
import { t } from '../../../platform/languages/current.ts';
import { sourceOf } from '../../../platform/text/referrals.ts';
import { companyNamed, companyWithEmbedKey } from '../../companies/index.ts';
import { consentText } from '../contacts/contacts.ts';
import { isSetUp } from '../providers/index.ts';
import { signInByCode } from '../providers/sign-in.ts';
import { anonymousToken } from './company-tokens.ts';
import { admitForm, limitAddress } from './form-limits.ts';
import { askForMagicLink, signInByLink } from './magic-links.ts';
import { register, signInByPassword } from './registration.ts';
import { mayReturnTo } from './return-address.ts';
import { endSignIn, identifyVisitor, refreshSignIn } from './sign-ins.ts';

export const signInEndpoints: Endpoint[] = [
  on('GET stream_plugin/sign-in-options', async ({ platform, query: { company_name, redirect_url } }) => {
    const company = await companyNamed(platform, company_name);
    const canReturn = redirect_url === undefined || mayReturnTo(platform, company, redirect_url);
    return {
      company_name: company.name,
      consent_text: consentText(company),
      providers: providerKeys.filter((key) => canReturn && isSetUp(platform.config, key)),
      mail_is_set_up: platform.mailer.kind === 'smtp',
    };
  }),

  on('POST stream_plugin/register', async (call) => {
    const { company, where } = await admitForm(call);
    const { email, name, password } = call.body;
    const arrival = {
      email,
      name,
      password,
      source: 'registration' as const,
      item: where.item,
      channel: where.channel,
    };
    return register(call.platform, company, arrival, networkOf(call.request));
  }),

  on('POST stream_plugin/magic-link', async (call) => {
    const { company, where } = await admitForm(call);
    const { platform, body } = call;
    await limitAddress(platform, body.email);
    await askForMagicLink(platform, company, body.email, where);
    return { magic_link_sent: true as const, mail_is_set_up: platform.mailer.kind === 'smtp' };
  }),

  on('GET stream_plugin/magic-login/{magic_token}', async ({ platform, params, request }) =>
    signInByLink(platform, params.magic_token, await identifyVisitor(platform, request)),
  ),

  on('POST stream_plugin/login', async ({ platform, query, body, request }) =>
    signInByPassword(platform, await companyNamed(platform, query.company_name), body, networkOf(request)),
  ),

  on('POST stream_plugin/refresh_token', async ({ platform, body, request }) => {
    const tokens = await refreshSignIn(platform, body.refresh_token, requestKeyOf(request));
    if (!tokens) throw new HttpError(401, 'session_expired', t('Session expired'));
    return tokens;
  }),

  on('POST stream_plugin/logout', ({ platform, body }) => endSignIn(platform, body.refresh_token)),

  on('POST stream_plugin/get_access_token', async ({ platform, body, request }) => {
    const { api_key, code, code_verifier: verifier = '', link } = body;
    if (code)
      return signInByCode(platform, {
        code,
        verifier,
        link,
        channel: sourceOf(body),
        holder: await identifyVisitor(platform, request),
      });
    const company = api_key && (await companyWithEmbedKey(platform, api_key));
    if (!company)
      throw new HttpError(401, 'unknown_key', t('Send a company’s embed key as api_key, or a sign-in’s code.'));
    return {
      access_token: await anonymousToken.sign(platform, { company: company.slug }),
      token_type: 'bearer' as const,
    };
  }),
];
