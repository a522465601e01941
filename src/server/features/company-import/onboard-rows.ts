import type { CompanyRow } from '../../../api/contract/company-import.ts';
import type { Staff } from '../../http/caller.ts';
import { InvalidInput } from '../../http/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { grantOf, onboardAs } from '../accounts/index.ts';
import {
  type Company,
  checkNameIsFree,
  hasCompanyNamed,
  type NewCompany,
  nameKey,
  withSettingsOf,
} from '../companies/index.ts';
import type { ReadRow } from './read-companies.ts';

interface Onboarding {
  partner: { id: string; name: string };
  model?: Company;
  timeZone?: string;
  commit: boolean;
}

/** Each row stands alone, so a file can be sent again once its faults are mended, or after a lost reply. */
export async function onboardRows(
  platform: Platform,
  staff: Staff,
  rows: ReadRow[],
  { partner, model, timeZone, commit }: Onboarding,
): Promise<CompanyRow[]> {
  const firstRows = new Map<string, number>();

  async function onboard({ row, name, answers, problems }: ReadRow): Promise<Partial<CompanyRow>> {
    if (!answers) return { problems };
    const earlier = firstRows.get(nameKey(name));
    if (earlier) return { problems: [`Row ${earlier} has the same name.`] };
    firstRows.set(nameKey(name), row);

    const { company_name: _name, time_zone = timeZone, language, currency, ...answered } = answers;
    const profile = { partner_company: partner.name, ...answered };
    const details: NewCompany = withSettingsOf(model, {
      partnerId: partner.id,
      name,
      timeZone: time_zone,
      language,
      currency,
      profile,
    });
    try {
      if (commit) await onboardAs(platform, staff, details);
      else await checkNameIsFree(platform, name);
      return { outcome: commit ? 'added' : 'new', time_zone: details.timeZone ?? 'UTC' };
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      // A limited admin may have gained the company a moment ago, by the same file.
      const current = { ...staff, ...(await grantOf(platform, staff.userId)) };
      return (await hasCompanyNamed(platform, current, name)) ? { outcome: 'exists' } : { problems: [error.message] };
    }
  }

  const report: CompanyRow[] = [];
  for (const read of rows) {
    const { row, name: company_name } = read;
    report.push({ row, company_name, time_zone: null, outcome: 'problem', problems: [], ...(await onboard(read)) });
  }
  return report;
}
