import { msg } from '../../../api/messages.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { pageWindow } from '../../http/paging.ts';
import { throttle } from '../../http/throttle.ts';
import { companyFor } from '../companies/index.ts';
import { allowSender, listSenders, refuseSender } from './allowing.ts';
import { checkDomain } from './dns/check.ts';
import { chooseSender, presentSender, senderOf } from './own-address.ts';

export const senderEndpoints: Endpoint[] = [
  on('GET newsletter/sender', async ({ platform, caller, query }) =>
    presentSender(platform, await companyFor(platform, caller, query.company_name)),
  ),

  on('PUT newsletter/sender', async ({ platform, caller, body }) => {
    const company = await companyFor(platform, caller, body.company_name);
    await chooseSender(platform, company, body);
    return presentSender(platform, company);
  }),

  on('GET newsletter/sender/check', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    await throttle(platform, RATES.senderChecks, caller.userId);
    const sender = await senderOf(platform, company.id);
    if (!sender) throw conflict('no_own_address', msg('Choose an address first.'));
    return { domain: sender.domain, findings: await checkDomain(platform.config.settings, sender) };
  }),

  on('GET system/senders', ({ platform, query }) => listSenders(platform, pageWindow(query))),

  on('POST system/senders/{sender_id}/allow', ({ platform, params, body }) =>
    allowSender(platform, params.sender_id, body.domain),
  ),

  on('DELETE system/senders/{sender_id}', ({ platform, params }) => refuseSender(platform, params.sender_id)),
];
