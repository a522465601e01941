import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { HttpReply, Outgoing } from '../../../platform/outbound/request.ts';
import type { NetworkAuth } from './adapter.ts';
import { callerFor, type Diagnose } from './caller.ts';
import { reasonFrom } from './failure.ts';
import { bearer, diagnoseGrant } from './oauth2.ts';

const inputError = z.object({ code: z.string(), description: z.string() }).partial();
const reply = z.object({
  message: z.string().optional(),
  errorDetails: z.object({ inputErrors: z.array(inputError).default([]) }).optional(),
});

const diagnose: Diagnose = ({ status, json }, { config }) => {
  const { message: headline, errorDetails } = reply.safeParse(json).data ?? {};
  const said = reasonFrom(headline, ...(errorDetails?.inputErrors ?? []).map(({ description }) => description));
  if (status === 426) {
    const message = toStore(
      msg('LinkedIn has retired version {version} of its API. Set LINKEDIN_API_VERSION to a current one.'),
      { version: config.settings.LINKEDIN_API_VERSION },
    );
    return { remedy: 'operator', message };
  }
  if (errorDetails?.inputErrors.some(({ code }) => code === 'DUPLICATE_POST')) {
    return {
      message: msg('LinkedIn refuses a post that repeats a recent one, even a deleted one. Change the caption.'),
    };
  }
  return diagnoseGrant(status, json) ?? (status === 409 ? { said, remedy: 'retry' } : { said });
};

export const { call, read } = callerFor('linkedin', diagnose);

export function rest(
  { platform, tokens }: Omit<NetworkAuth, 'accountId'>,
  path: string,
  { headers, ...outgoing }: Omit<Outgoing, 'url'> = {},
): Promise<HttpReply> {
  const { LINKEDIN_API_URL, LINKEDIN_API_VERSION } = platform.config.settings;
  const versions = { 'linkedin-version': LINKEDIN_API_VERSION, 'x-restli-protocol-version': '2.0.0' };
  const url = `${LINKEDIN_API_URL}/${path}`;
  return call(platform, { ...outgoing, url, headers: { ...bearer(tokens), ...versions, ...headers } });
}
