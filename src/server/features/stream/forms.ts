import { type FormInput, formIdsIn, readFormOptions, renderForm, renderFormPaint } from '../../../../plugin/render.tsx';
import type { Form, ShownCallToAction } from '../../../api/contract/forms.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import type { Platform } from '../../platform/platform.ts';
import { brandColor, type Company, streamTranslator } from '../companies/index.ts';
import type { ItemHead } from '../content/index.ts';
import { callToActionFor, formsOf, phoneOf, shownForm } from '../forms/index.ts';
import { keptPart } from './kept-parts.ts';
import { formScriptUrl } from './plugin-files.ts';
import { sendPublicJson } from './public-cache.ts';
import { wordsToSend } from './words.ts';

function inputFor(platform: Platform, company: Company, form: Form): FormInput {
  const words = wordsToSend({ ...company, wording: {} }, ['errors', 'forms']);
  return { form, company, script: formScriptUrl(platform), t: streamTranslator(company), words };
}

function markupOf(platform: Platform, company: Company, form: Form, item: ItemHead): string {
  return renderForm({ ...inputFor(platform, company, form), itemId: item.id });
}

export async function presentCallToAction(
  platform: Platform,
  company: Company,
  item: ItemHead,
): Promise<ShownCallToAction | null> {
  const { entry, form } = await keptPart(
    platform,
    company,
    `call to action ${JSON.stringify(item.services)}`,
    async () => {
      const found = await callToActionFor(platform, company, item.services);
      return { entry: found, form: found?.form_id ? await shownForm(platform, company, found.form_id) : null };
    },
  );
  const phone = entry?.offers_call ? phoneOf(company) : null;
  if (!entry || !(phone || form)) return null;
  const shown = form && { id: form.id, title: form.title, html: markupOf(platform, company, form, item) };
  return { heading: entry.heading, text: entry.text, phone, form: shown };
}

/** The markup of each form that these texts of an item name, by the id that names it. */
export async function presentForms(
  platform: Platform,
  company: Company,
  item: ItemHead,
  texts: string[],
): Promise<Record<string, string>> {
  const named = new Set(texts.flatMap(formIdsIn));
  if (named.size === 0) return {};
  const forms = (await formsOf(platform, company)).filter(({ id }) => named.has(id));
  // The element falls back on this one for a form that is gone.
  if (forms.length < named.size) forms.push(await shownForm(platform, company));
  return Object.fromEntries(forms.map((form) => [form.id, markupOf(platform, company, form, item)]));
}

export const formEndpoints: Endpoint[] = [
  on('GET stream_plugin/form', (call) =>
    sendPublicJson(call, (company) => shownForm(call.platform, company, call.query.form_id)),
  ),

  on('GET stream_plugin/form-paint', (call) =>
    sendPublicJson(call, async (company) => {
      const { platform, query } = call;
      const { options, warnings } = readFormOptions(query);
      const form = await shownForm(platform, company, options.formId);
      const [phone, color] = [phoneOf(company), brandColor(company)];
      return renderFormPaint({ ...inputFor(platform, company, form), phone, color, options }, warnings);
    }),
  ),
];
