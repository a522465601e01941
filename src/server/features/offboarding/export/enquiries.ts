import { eq } from 'drizzle-orm';
import { answersInWords } from '../../../../api/forms.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { enquiries, enquiryBatches } from '../../enquiries/index.ts';
import { callsToActionOf, formsOf, formTagsOf, signUpForms } from '../../forms/index.ts';
import { sheet } from './sheet.ts';
import { type Entries, jsonEntry } from './zip.ts';

export async function* enquiryEntries(platform: Platform, company: Company): Entries {
  async function* rows() {
    for await (const batch of enquiryBatches(platform, eq(enquiries.companyId, company.id))) {
      yield batch.map(({ form, item, answers, ...said }) => ({
        ...said,
        form: form.title,
        item: item?.title ?? null,
        answers: answersInWords(answers),
      }));
    }
  }
  yield sheet('people/enquiries.csv', rows(), {
    Time: 'sent_at',
    Email: 'email',
    Name: 'name',
    Phone: 'phone',
    Message: 'message',
    Form: 'form',
    Answers: 'answers',
    'Came from': 'item',
    'Arrived through': 'source',
    'Consent wording': 'consent_text',
  });

  const tagsOf = await formTagsOf(platform, company.id);
  yield jsonEntry('forms.json', {
    forms: (await formsOf(platform, company)).map((form) => ({ ...form, tags: tagsOf(form.id) })),
    calls_to_action: await callsToActionOf(platform, company),
    sign_up_forms: await platform.db
      .select({ item_id: signUpForms.itemId, form_id: signUpForms.formId })
      .from(signUpForms)
      .where(eq(signUpForms.companyId, company.id)),
  });
}
