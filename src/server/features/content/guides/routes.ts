import type { GuideAtPage } from '../../../../api/contract/guides.ts';
import type { Item } from '../../../../api/contract/item.ts';
import { ENGLISH } from '../../../../api/messages.ts';
import { type Call, type Endpoint, on } from '../../../http/endpoint.ts';
import { invalidField } from '../../../http/errors.ts';
import { wholeList } from '../../../http/paging.ts';
import { newId } from '../../../platform/ids.ts';
import { companyFor } from '../../companies/index.ts';
import { presentItem } from '../items/presenters.ts';
import { changeItemInPath, createItemFor, itemInPath, saveItemInPath } from '../items/routes.ts';
import { editItem } from '../items/write.ts';
import { type PageAddress, pageAt, withoutPage, withPageAdded, withPageEdited } from './pages.ts';
import { GUIDE_TEMPLATES, templatePages } from './templates.ts';

const GUIDES = 'specialty_guides';

function addressIn({ page_id, sub_page_id }: Partial<PageAddress>): PageAddress | undefined {
  if (sub_page_id && !page_id) throw invalidField('page_id', 'Name the page that the sub-page belongs to.');
  return page_id ? { page_id, sub_page_id } : undefined;
}

function openAt(guide: Item, address: PageAddress | undefined): GuideAtPage {
  const { title, content } = address ? pageAt(guide.pages, address) : guide;
  return { ...guide, ...address, guide_title: guide.title, title, content };
}

async function addPage(
  call: Call<'POST specialty_guides/{guide_id}/page'>,
  address: PageAddress,
): Promise<GuideAtPage> {
  const { title, content } = call.body;
  const guide = await saveItemInPath(GUIDES, call, { content }, ({ content = '' }, { pages }) => ({
    pages: withPageAdded(pages, address, { title, content }),
  }));
  return openAt(guide, address);
}

export const guideEndpoints: Endpoint[] = [
  on('GET specialty_guides/templates', async ({ platform, caller, query: { company_name } }) => {
    const { language } = company_name ? await companyFor(platform, caller, company_name) : ENGLISH;
    return wholeList(GUIDE_TEMPLATES.map((each) => ({ ...each, pages: templatePages(language, each.template) })));
  }),

  on('POST specialty_guides/template', async (call) => {
    const { language } = await companyFor(call.platform, call.caller, call.body.company_name);
    return createItemFor(GUIDES, call, { pages: templatePages(language, call.body.template) });
  }),

  on('GET specialty_guides/{guide_id}/content', async (call) => {
    const { item, company } = await itemInPath(GUIDES, call, call.query.company_name);
    return openAt(await presentItem(call.platform, company, item, call.caller.userId), addressIn(call.query));
  }),

  on('PUT specialty_guides/{guide_id}/update', async (call) => {
    const { body } = call;
    const address = addressIn(body);
    const guide = await saveItemInPath(GUIDES, call, body, ({ title, content, ...rest }, current) => {
      const pages = rest.pages ?? current.pages;
      const text = address
        ? { title: current.title, pages: withPageEdited(pages, address, { title, content }) }
        : { title: title ?? current.title, content: content ?? current.content };
      return { ...rest, ...text, title: body.guide_title ?? text.title };
    });
    return openAt(guide, address);
  }),

  on('GET specialty_guides/{guide_id}/pages', async (call) => {
    const { item } = await itemInPath(GUIDES, call);
    return { items: item.pages.map((page) => ({ ...page, guide_id: item.id })), total_count: item.pages.length };
  }),

  on('POST specialty_guides/{guide_id}/page', (call) => addPage(call, { page_id: newId() })),

  on('POST specialty_guides/{guide_id}/pages/{page_id}/sub-page', (call) =>
    addPage(call, { page_id: call.params.page_id, sub_page_id: newId() }),
  ),

  on('DELETE specialty_guides/{guide_id}/pages/{page_id}', (call) => {
    const address = { page_id: call.params.page_id, sub_page_id: call.query.sub_page_id };
    return changeItemInPath(GUIDES, call, (item, authorship) =>
      editItem(call.platform, item, ({ pages }) => ({ pages: withoutPage(pages, address) }), authorship),
    );
  }),
];
