import type { FormFields } from '../../../api/contract/forms.ts';
import type { Source } from '../../../api/sources.ts';
import { DAY, fromNow, HOUR } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { headColumns, items, shownBy } from '../content/index.ts';
import { recordEnquiry } from '../enquiries/index.ts';
import { callsToActionOf, checkAnswers, createForm, setCallsToAction } from '../forms/index.ts';

const APPOINTMENT: FormFields = {
  title: 'Ask for an appointment',
  introduction: 'This practice is fictional, so nobody will ring you. Try the form all the same.',
  button_label: 'Send request',
  thanks: 'Your request is now under Leads, Enquiries.',
  requires_phone: false,
  asks_message: true,
  tags: ['Asked for an appointment'],
  questions: [
    { label: 'What is it for?', kind: 'choice', required: true, choices: ['A check-up', 'Whitening', 'Toothache'] },
    { label: 'Which day suits you?', kind: 'date', required: false, choices: [] },
  ],
};

/** From some of the sample's leads, each on the day that they arrived. */
const ENQUIRIES: [name: string, daysAgo: number, channel: Source, reason: string, message: string][] = [
  ['Ada Example', 42, 'search', 'A check-up', 'We have just moved here. Could you see two adults and a child?'],
  ['Dev Sample', 26, 'search', 'Toothache', 'A back tooth hurts when I drink anything cold.'],
  ['Femi Madeup', 15, 'search', 'Whitening', 'How long before a wedding should I have it done?'],
  ['Ivo Placeholder', 8, 'facebook', 'A check-up', 'It has been a few years, and I am rather nervous.'],
  ['Leo Imaginary', 3, 'ai', 'Whitening', 'Does it work on crowns?'],
  ['Noor Pretend', 1, 'gbp', 'Toothache', 'I chipped a tooth at the weekend. Mornings are best for me.'],
];

/** A form under every item, and some enquiries that came through it. Nobody is mailed. */
export async function addSampleEnquiries(platform: Platform, company: Company): Promise<void> {
  const form = await createForm(platform, company, APPOINTMENT);
  const calls = await callsToActionOf(platform, company);
  await setCallsToAction(
    platform,
    company,
    calls.map((call) => ({ ...call, form_id: form.id })),
  );

  const shown = await platform.db.select(headColumns).from(items).where(shownBy(company)).orderBy(items.slug);
  const [why = '', when = ''] = form.questions.map(({ id }) => id);
  for (const [index, [name, daysAgo, channel, reason, message]] of ENQUIRIES.entries()) {
    const at = fromNow(platform.clock, -daysAgo * DAY - 2 * HOUR);
    const readable = shown.filter(({ type, publishedOn }) => type === 'articles' && publishedOn && publishedOn <= at);
    const day = new Date(at.getTime() + 7 * DAY).toISOString().slice(0, 10);
    await recordEnquiry({ ...platform, clock: { now: () => at } }, company, {
      ...{ name, message, form, channel, source: 'sample' },
      email: `${name.toLowerCase().replace(' ', '.')}@example.com`,
      phone: `(207) 555-01${50 + index}`,
      answers: checkAnswers(form, { [why]: reason, [when]: day }),
      item: readable[index % readable.length],
    });
  }
}
