import type { Form } from '../../../api/contract/forms.ts';
import { defaultCallToAction, STANDARD_FORM_ID } from '../../../api/forms.ts';
import { createOnce } from '../../http/create-once.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { wholeList } from '../../http/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, companyFor, elementAttributes, streamTranslator } from '../companies/index.ts';
import { checkMayChange, itemFor, offeredServices } from '../content/index.ts';
import { callsToActionOf, phoneOf, setCallsToAction } from './calls-to-action.ts';
import { formTagsOf } from './form-tags.ts';
import { changeForm, createForm, deleteForm, formFor, formsOf, presentForm } from './forms.ts';
import { setSignUpForm, signUpFormOf } from './sign-up-forms.ts';

/** A little less than the form takes in a wide column, in em, so that what follows it hardly moves as it loads. */
function heightOf({ questions, asks_message }: Form): number {
  return 21 + 5 * questions.length + (asks_message ? 9 : 0);
}

function snippet({ config }: Platform, company: Company, attributes: string, height: number): string {
  return `<script async src="${config.streamUrl}/plugin/stream.js"></script>
<content-form ${elementAttributes(company, company.slug)}${attributes} style="display:block;min-height:${height}em"></content-form>`;
}

export const formEndpoints: Endpoint[] = [
  on('GET forms/', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const tagsOf = await formTagsOf(platform, company.id);
    const forms = (await formsOf(platform, company)).map((form) => ({
      ...form,
      tags: tagsOf(form.id),
      snippet: snippet(platform, company, form.id === STANDARD_FORM_ID ? '' : ` form_id="${form.id}"`, heightOf(form)),
    }));
    return {
      ...wholeList(forms),
      phone: phoneOf(company),
      services: await offeredServices(platform, company),
      usual_call_to_action: defaultCallToAction(streamTranslator(company)),
      call_snippet: snippet(platform, company, ' show="call"', 2.75),
    };
  }),

  on('POST forms/', async (call) => {
    const { platform, caller } = call;
    const { company_name, ...fields } = call.body;
    const company = await companyFor(platform, caller, company_name);
    return createOnce(call, {
      find: async (id) => presentForm(await formFor(platform, caller, id)),
      create: (id) => createForm(platform, company, fields, id),
    });
  }),

  on('PUT forms/{form_id}', async ({ platform, caller, params, body }) =>
    changeForm(platform, await formFor(platform, caller, params.form_id), body),
  ),

  on('DELETE forms/{form_id}', async ({ platform, caller, params }) =>
    deleteForm(platform, await formFor(platform, caller, params.form_id)),
  ),

  on('GET calls_to_action/', async ({ platform, caller, query }) => ({
    items: await callsToActionOf(platform, await companyFor(platform, caller, query.company_name)),
  })),

  on('PUT calls_to_action/', async ({ platform, caller, body: { company_name, items } }) => {
    await setCallsToAction(platform, await companyFor(platform, caller, company_name), items);
    return { items };
  }),

  on('GET items/{item_id}/sign-up-form', async ({ platform, caller, params }) => {
    const { item } = await itemFor(platform, caller, { id: params.item_id });
    return { form_id: (await signUpFormOf(platform, item))?.id ?? null };
  }),

  on('PUT items/{item_id}/sign-up-form', async ({ platform, caller, params, body }) => {
    const { item } = await itemFor(platform, caller, { id: params.item_id });
    checkMayChange(platform, item);
    await setSignUpForm(platform, item, body.form_id);
    return body;
  }),
];
