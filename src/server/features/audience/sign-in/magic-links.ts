import { eq } from 'drizzle-orm';
import type { Removed, VisitorTokens } from '../../../../api/contract/audience.ts';
import type { Source } from '../../../../api/sources.ts';
import type { Visitor } from '../../../http/caller.ts';
import { deadLink } from '../../../http/errors.ts';
import { HOUR } from '../../../platform/clock.ts';
import { defineJob, type Worker, worker } from '../../../platform/jobs/jobs.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { defineSeal } from '../../../platform/security/sealing.ts';
import { type Company, companies, companyOf } from '../../companies/index.ts';
import { findShown } from '../../content/index.ts';
import { visitorRefOf } from '../contacts/claims.ts';
import { contactWithAddress, contactWithId, recordActivity, withChannel } from '../contacts/contacts.ts';
import { mailAsCompany } from '../contacts/mail.ts';
import { defineOneTimeToken } from './one-time-tokens.ts';
import { proveAddress } from './proof.ts';
import { landingPage, linkWithToken, type VisitorPosition } from './return-address.ts';
import { startSignIn } from './sign-ins.ts';

const magicLink = defineOneTimeToken<{ companyId: string; contactId: string; itemId?: string; channel?: Source }>(
  'visitor magic link',
  HOUR,
);

const request = defineSeal<{ companyId: string; email: string; page?: string; itemId?: string; channel?: Source }>(
  'magic link request',
);
const sendLink = defineJob<{ sealed: string }>('audience.mail-magic-link');

/** A job looks the address up, so that the response time does not reveal whether it is known. */
export function askForMagicLink(
  platform: Platform,
  company: Company,
  email: string,
  where: VisitorPosition,
): Promise<void> {
  const { page, item, channel } = where;
  const sealed = request.close(platform, { companyId: company.id, email, page, itemId: item?.id, channel });
  return platform.jobs.enqueue(sendLink, { sealed });
}

export const magicLinkSender: Worker = worker(sendLink, async (platform, { sealed }) => {
  const asked = request.open(platform, sealed);
  if (!asked) return;
  const [company] = await platform.db.select().from(companies).where(eq(companies.id, asked.companyId));
  const contact = company && (await contactWithAddress(platform, company, asked.email));
  if (!contact) return;
  const item = await findShown(platform, company, asked.itemId);
  await platform.transaction(async () => {
    const token = await magicLink.issue(platform, {
      companyId: company.id,
      contactId: contact.id,
      itemId: item?.id,
      channel: asked.channel,
    });
    const page = landingPage(platform, company, { page: asked.page, item });
    await mailAsCompany(platform, company, () => ({
      to: contact.email,
      subject: t('Sign in to {company}', { company: company.name }),
      paragraphs: [
        item ? t('Sign in to go on to “{title}”.', { title: item.title }) : t('Here is the link you asked for.'),
      ],
      button: { label: t('Sign in'), url: linkWithToken(page, company, 'magic', token) },
      footnote: t('The link works once, within an hour. If you did not ask for it, you need do nothing.'),
    }));
  });
});

export function signInByLink(platform: Platform, token: string, holder?: Visitor): Promise<VisitorTokens & Removed> {
  return platform.transaction(async () => {
    const link = await magicLink.spend(platform, token);
    if (!link) throw deadLink();
    const { contact, removed } = await proveAddress(platform, await contactWithId(platform, link.contactId), {
      holder,
    });
    const item = await findShown(platform, await companyOf(platform, link), link.itemId);
    await recordActivity(platform, await withChannel(platform, contact, link.channel), 'signed_in', item);
    return { ...(await startSignIn(platform, visitorRefOf(contact))), ...removed };
  });
}
