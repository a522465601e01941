import { and, desc, eq } from 'drizzle-orm';
import type { Form, FormFields } from '../../../api/contract/forms.ts';
import { MAX_FORMS, STANDARD_FORM_ID } from '../../../api/forms.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict, notFound } from '../../http/errors.ts';
import { newId } from '../../platform/ids.ts';
import { inLanguage, t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, changeContentOf, companies, visibleTo } from '../companies/index.ts';
import { setFormTags } from './form-tags.ts';
import { formVersions, signUpForms } from './tables.ts';

export type FormRow = typeof formVersions.$inferSelect;

const standardForm = ({ language }: Pick<Company, 'language'>): Form =>
  inLanguage(language, () => ({
    id: STANDARD_FORM_ID,
    version: 1,
    title: t('Get in touch'),
    introduction: '',
    button_label: t('Send'),
    thanks: t('Your enquiry has reached us, and we will get back to you.'),
    requires_phone: false,
    asks_message: true,
    questions: [],
  }));

export const presentForm = ({ formId, version, fields }: FormRow): Form => ({ id: formId, version, ...fields });

const currentOf = (companyId: string) => and(eq(formVersions.companyId, companyId), formVersions.isCurrent);

/** The standard form, then the company's own by title. */
export async function formsOf({ db }: Platform, company: Company): Promise<Form[]> {
  const rows = await db.select().from(formVersions).where(currentOf(company.id));
  return [
    standardForm(company),
    ...rows.map(presentForm).sort((a, b) => a.title.localeCompare(b.title, company.language)),
  ];
}

/** The standard form stands in for one that is gone, so that no page is left without a way to get in touch. */
export async function shownForm({ db }: Platform, company: Company, id = STANDARD_FORM_ID): Promise<Form> {
  if (id === STANDARD_FORM_ID) return standardForm(company);
  const [row] = await db
    .select()
    .from(formVersions)
    .where(and(currentOf(company.id), eq(formVersions.formId, id)));
  return row ? presentForm(row) : standardForm(company);
}

/** A form as a visitor saw it, or else its latest version. */
export async function formAsSeen(
  { db }: Platform,
  company: Company,
  id = STANDARD_FORM_ID,
  version = 0,
): Promise<Form | undefined> {
  if (id === STANDARD_FORM_ID) return standardForm(company);
  const [row] = await db
    .select()
    .from(formVersions)
    .where(and(eq(formVersions.companyId, company.id), eq(formVersions.formId, id)))
    .orderBy(desc(eq(formVersions.version, version)), desc(formVersions.version))
    .limit(1);
  return row && presentForm(row);
}

/** The tenancy check for one form. */
export async function formFor({ db }: Platform, staff: Staff, id: string): Promise<FormRow> {
  if (id === STANDARD_FORM_ID) throw conflict('standard_form', t('The standard form stays as it is. Make another.'));
  const [found] = await db
    .select({ row: formVersions })
    .from(formVersions)
    .innerJoin(companies, eq(companies.id, formVersions.companyId))
    .where(and(eq(formVersions.formId, id), formVersions.isCurrent, visibleTo(staff)));
  if (!found) throw notFound('Form');
  return found.row;
}

export function createForm(platform: Platform, company: Company, sent: FormFields, formId = newId()): Promise<Form> {
  return changeContentOf(platform, company.id, async () => {
    if ((await platform.db.$count(formVersions, currentOf(company.id))) >= MAX_FORMS)
      throw conflict('too_many_forms', t('A company can have {max} forms. Delete one first.', { max: MAX_FORMS }));
    await setFormTags(platform, company.id, formId, sent.tags ?? []);
    return addVersion(platform, { formId, companyId: company.id, version: 1, fields: fieldsOf(company, sent) });
  });
}

export function changeForm(platform: Platform, form: FormRow, sent: FormFields): Promise<Form> {
  return changeContentOf(platform, form.companyId, async (company) => {
    const before = await retire(platform, form);
    if (sent.tags) await setFormTags(platform, form.companyId, form.formId, sent.tags);
    return addVersion(platform, { ...before, version: before.version + 1, fields: fieldsOf(company, sent, before) });
  });
}

export function deleteForm(platform: Platform, form: FormRow): Promise<void> {
  return changeContentOf(platform, form.companyId, async () => {
    await retire(platform, form);
    await setFormTags(platform, form.companyId, form.formId, []);
    await platform.db.delete(signUpForms).where(eq(signUpForms.formId, form.formId));
  });
}

async function retire({ db }: Platform, { formId }: FormRow): Promise<FormRow> {
  const [row] = await db
    .update(formVersions)
    .set({ isCurrent: false })
    .where(and(eq(formVersions.formId, formId), formVersions.isCurrent))
    .returning();
  if (!row) throw notFound('Form');
  return row;
}

async function addVersion({ db }: Platform, version: Omit<FormRow, 'isCurrent'>): Promise<Form> {
  const row = { ...version, isCurrent: true };
  await db.insert(formVersions).values(row);
  return presentForm(row);
}

/** A question keeps its id through changes, so that other programs can rely on it. */
function fieldsOf(company: Company, { tags: _private, ...sent }: FormFields, before?: FormRow): FormRow['fields'] {
  const unclaimed = new Set(before?.fields.questions.map(({ id }) => id));
  return {
    ...sent,
    button_label: sent.button_label || standardForm(company).button_label,
    thanks: sent.thanks || standardForm(company).thanks,
    questions: sent.questions.map(({ id, choices, ...question }) => ({
      ...question,
      id: id && unclaimed.delete(id) ? id : newId(),
      choices: question.kind === 'choice' ? choices : [],
    })),
  };
}
