import {
  ACTIONS,
  actions,
  CONTENT_TYPES,
  type ContentType,
  contentTypes,
  itemPath,
} from '../../../api/content-types.ts';
import type { Staff } from '../../http/caller.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { readImageUpload } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { companyFor } from '../companies/tenancy.ts';
import { itemFor } from './find.ts';
import { moveItems } from './lifecycle.ts';
import { presentItem, presentSummaries } from './presenters.ts';
import { changesFrom, createItem, editItem, setItemImage } from './write.ts';

/** The two calls whose method and path differ by type. */
const WRITING = {
  articles: ['POST articles/create', 'PATCH articles/{article_id}/edit'],
  events: ['POST events/', 'PUT events/{event_id}'],
  webinars: ['POST webinars/', 'PUT webinars/{webinar_id}'],
  reports: ['POST reports/', 'PUT reports/{report_id}'],
  specialty_guides: ['POST specialty_guides/', 'PUT specialty_guides/{guide_id}/update'],
} as const;

interface ItemCall {
  platform: Platform;
  caller: Staff;
  params: Record<string, string>;
}

/** The item of `type` whose id is in the call's path, if the caller may see it. */
export function itemInPath(type: ContentType, call: ItemCall, companyName?: string): ReturnType<typeof itemFor> {
  const id = call.params[CONTENT_TYPES[type].idField] ?? '';
  return itemFor(call.platform, call.caller, { id, type, companyName });
}

function endpointsOf(type: ContentType): Endpoint[] {
  const [create, edit] = WRITING[type];
  const path = itemPath(type);
  return [
    on(create, async ({ platform, caller, body }) => {
      const company = await companyFor(platform, caller, body.company_name);
      const draft = { ...changesFrom(platform, body), companyId: company.id, type, title: body.title };
      return presentItem(platform, company, await createItem(platform, draft, { authorId: caller.userId }));
    }),

    on(edit, async (call) => {
      const { platform, caller, body } = call;
      const { item, company } = await itemInPath(type, call);
      const authorship = { authorId: caller.userId, version: body.version };
      return presentItem(platform, company, await editItem(platform, item, changesFrom(platform, body), authorship));
    }),

    on(`GET ${path}/content`, async (call) => {
      const { item, company } = await itemInPath(type, call, call.query.company_name);
      return presentItem(call.platform, company, item);
    }),

    on(`PATCH ${path}/upload-image`, async (call) => {
      const { platform, caller, request } = call;
      const { item, company } = await itemInPath(type, call);
      const picture = await readImageUpload(request);
      return presentItem(platform, company, await setItemImage(platform, item, picture, { authorId: caller.userId }));
    }),

    on(`DELETE ${path}/remove_image`, async (call) => {
      const { platform, caller } = call;
      const { item, company } = await itemInPath(type, call);
      return presentItem(
        platform,
        company,
        await editItem(platform, item, { image: null }, { authorId: caller.userId }),
      );
    }),

    ...actions.map((action) =>
      on(`PATCH ${path}/${action}`, async (call) => {
        const { platform, body } = call;
        const { item, company } = await itemInPath(type, call, body?.company_name);
        const ids = [item.id, ...(body?.[CONTENT_TYPES[type].idField] ?? [])];
        const move = { to: ACTIONS[action], source: body?.selection_source };
        const moved = await moveItems(platform, company.id, [{ type, ids }], move);
        return { items: await presentSummaries(platform, [company], moved) };
      }),
    ),
  ];
}

export const itemEndpoints: Endpoint[] = contentTypes.flatMap(endpointsOf);
