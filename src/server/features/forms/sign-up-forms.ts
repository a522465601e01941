import { and, eq } from 'drizzle-orm';
import { hasTrait } from '../../../api/content-types.ts';
import type { Answer, FilledIn, Form } from '../../../api/contract/forms.ts';
import { invalidField } from '../../http/errors.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { companyOf, withCompanyLock } from '../companies/index.ts';
import type { ItemHead } from '../content/index.ts';
import { checkAnswers } from './answers.ts';
import { formAsSeen, presentForm, shownForm } from './forms.ts';
import { formVersions, signUpForms } from './tables.ts';

type Gathering = Pick<ItemHead, 'id' | 'companyId' | 'type'>;

export async function signUpFormOf({ db }: Platform, item: Gathering): Promise<Form | undefined> {
  const [found] = await db
    .select({ row: formVersions })
    .from(signUpForms)
    .innerJoin(formVersions, and(eq(formVersions.formId, signUpForms.formId), formVersions.isCurrent))
    .where(eq(signUpForms.itemId, item.id));
  return found && presentForm(found.row);
}

export function setSignUpForm(platform: Platform, item: Gathering, formId: string | null): Promise<void> {
  const { db } = platform;
  return withCompanyLock(platform, item.companyId, async () => {
    await db.delete(signUpForms).where(eq(signUpForms.itemId, item.id));
    if (!formId) return;
    if (!hasTrait(item.type, 'scheduled')) throw invalidField('form_id', t('Only events and webinars have sign-ups.'));
    const { questions } = await shownForm(platform, await companyOf(platform, item), formId);
    if (questions.length === 0)
      throw invalidField('form_id', t('Choose one of the company’s forms that has questions.'));
    await db.insert(signUpForms).values({ itemId: item.id, companyId: item.companyId, formId });
  });
}

/** Checked against the questions that the visitor was shown, which staff may have changed since. */
export async function signUpAnswers(platform: Platform, item: Gathering, sent: FilledIn = {}): Promise<Answer[]> {
  const seen =
    sent.form_id && (await formAsSeen(platform, await companyOf(platform, item), sent.form_id, sent.form_version));
  const form = seen && seen.questions.length > 0 ? seen : await signUpFormOf(platform, item);
  return form ? checkAnswers(form, sent.answers) : [];
}
