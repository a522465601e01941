import type { LeadStatus } from '../../../../api/lead-statuses.ts';
import { invalidField } from '../../../http/errors.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { leadUpdated } from '../events.ts';
import type { Contact } from '../tables.ts';
import { changeContact } from './contacts.ts';

export const NOT_FOLLOWED_UP = { leadStatus: 'new', wonAt: null, wonValue: null } satisfies Partial<Contact>;

export interface StatusChange {
  status?: LeadStatus;
  value?: number | null;
}

/** Correcting the value of a won lead leaves the day on which it was won. Lock the contact first. */
export async function setLeadStatus(platform: Platform, lead: Contact, change: StatusChange): Promise<void> {
  const { status = lead.leadStatus, value = status === 'won' ? lead.wonValue : null } = change;
  if (status !== 'won' && value !== null) throw invalidField('value', t('Only a lead that is won has a value.'));
  if (status === lead.leadStatus && value === lead.wonValue) return;
  const wonAt = status === 'won' ? (lead.wonAt ?? platform.clock.now()) : null;
  await changeContact(platform, lead, { leadStatus: status, wonValue: value, wonAt });
  await recordEvent(platform, leadUpdated, { companyId: lead.companyId, contactId: lead.id }, {});
}
