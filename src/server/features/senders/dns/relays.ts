import { msg } from '../../../../api/messages.ts';
import type { Settings } from '../../../platform/settings/settings.ts';

/** What the install's mail server needs of a domain that it sends for. */
export interface Relay {
  name: string;
  /** The term that SPF must hold, if known. */
  spf?: string;
  /** It sends under a return address of its own, which is where receivers look for SPF. */
  hasOwnReturnPath?: true;
  /** The DKIM selectors that it usually gives. Some make one up for each domain. */
  selectors?: string[];
}

const RELAYS: [RegExp, Relay][] = [
  [/\.amazonaws\.com$/, { name: 'Amazon SES', hasOwnReturnPath: true }],
  [/\.postmarkapp\.com$/, { name: 'Postmark', hasOwnReturnPath: true }],
  [/\.sendgrid\.net$/, { name: 'SendGrid', hasOwnReturnPath: true, selectors: ['s1', 's2'] }],
  [
    /\.mailgun\.org$/,
    { name: 'Mailgun', spf: 'include:mailgun.org', selectors: ['pdk1', 'smtp', 'mx', 'k1', 'krs', 'pic', 'mailo'] },
  ],
  [/\.gmail\.com$/, { name: 'Google', spf: 'include:_spf.google.com', selectors: ['google'] }],
  [
    /\.office365\.com$/,
    { name: 'Microsoft 365', spf: 'include:spf.protection.outlook.com', selectors: ['selector1', 'selector2'] },
  ],
];

export function relayOf({ SMTP_URL, MAIL_SPF }: Settings): Relay {
  const host = SMTP_URL ? new URL(SMTP_URL).hostname.toLowerCase() : '';
  const relay = RELAYS.find(([hosts]) => hosts.test(host))?.[1] ?? { name: msg('the mail server') };
  return { ...relay, spf: MAIL_SPF ?? relay.spf };
}
