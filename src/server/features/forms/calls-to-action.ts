import { eq } from 'drizzle-orm';
import type { CallToAction } from '../../../api/contract/forms.ts';
import { defaultCallToAction } from '../../../api/forms.ts';
import { phoneAddress } from '../../../api/phones.ts';
import { InvalidInput } from '../../http/errors.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, changeContentOf, streamTranslator } from '../companies/index.ts';
import { formAsSeen } from './forms.ts';
import { callsToAction } from './tables.ts';

/** The company's number as it is written, if it can be dialled. */
export function phoneOf({ profile: { business_phone = '' } }: Company): string | null {
  return phoneAddress(business_phone) ? business_phone : null;
}

export async function callsToActionOf({ db }: Platform, company: Company): Promise<CallToAction[]> {
  const [row] = await db.select().from(callsToAction).where(eq(callsToAction.companyId, company.id));
  return row?.entries ?? [defaultCallToAction(streamTranslator(company))];
}

/** That of the first of an item's services to have one, or else the general one. */
export async function callToActionFor(
  platform: Platform,
  company: Company,
  services: string[],
): Promise<CallToAction | undefined> {
  const entries = await callsToActionOf(platform, company);
  const entryFor = (name?: string) => entries.find(({ service }) => service?.toLowerCase() === name?.toLowerCase());
  return services.map(entryFor).find(Boolean) ?? entryFor(undefined);
}

export function setCallsToAction(platform: Platform, company: Company, entries: CallToAction[]): Promise<void> {
  return changeContentOf(platform, company.id, async () => {
    for (const [index, { form_id }] of entries.entries()) {
      if (!form_id || (await formAsSeen(platform, company, form_id))) continue;
      const loc = ['body', 'items', index, 'form_id'];
      throw new InvalidInput([{ loc, msg: t('The company has no such form.'), type: 'invalid_value' }]);
    }
    await platform.db
      .insert(callsToAction)
      .values({ companyId: company.id, entries })
      .onConflictDoUpdate({ target: callsToAction.companyId, set: { entries } });
  });
}
