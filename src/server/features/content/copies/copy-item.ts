import { buffer } from 'node:stream/consumers';
import { conflict } from '../../../http/errors.ts';
import { imageFolder } from '../../../platform/files/stored-image.ts';
import { idFrom } from '../../../platform/ids.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, socialCardsOf } from '../../companies/index.ts';
import { bodyImageFolder } from '../bodies/images.ts';
import { textsOf } from '../bodies/texts.ts';
import { withText } from '../bodies/with-text.ts';
import { itemCopied, recordItemEvent } from '../events.ts';
import { offeredServices } from '../items/services.ts';
import { createItem } from '../items/write.ts';
import { pdfFolder } from '../reports/file.ts';
import type { ItemRow } from '../tables.ts';
import { lookOver } from './look-over.ts';
import { hostOf, phoneEnding, placeOf, type Traces } from './traces.ts';

interface Original {
  item: ItemRow;
  company: Company;
}

interface Copy {
  draft: Parameters<typeof createItem>[1];
  files: { from: string; to: string }[];
  notes: string[];
}

const STORED_IMAGES = /(?<=\/files\/)\w+\/\w+\/images\/\w+\/\w+/g;

function tracesOf({ config }: Platform, company: Company): Traces {
  const { profile, home, sites, gbpUrl, slug } = company;
  const parsed = (addresses: (string | undefined)[]): URL[] =>
    addresses.flatMap((address) => URL.parse(address ?? '') ?? []);
  const own = [config.streamUrl, config.publicUrl].flatMap((origin) => [
    ...['s', 'site', 'go'].map((prefix) => `${origin}/${prefix}/${encodeURIComponent(slug)}`),
    ...['files', 'admin', 'client', 'api'].map((prefix) => `${origin}/${prefix}`),
  ]);
  return {
    hosts: parsed([profile.client_website_url, home?.url, ...sites]).map(hostOf),
    pages: parsed([...own, gbpUrl, ...Object.values(socialCardsOf(company))]).map(placeOf),
    emails: profile.client_email ? [profile.client_email] : [],
    phones: [profile.business_phone, profile.client_phone_number].flatMap((phone) => phoneEnding(phone ?? '') || []),
  };
}

/**
 * Works out the copy that would have this id, and changes nothing. It names each field that is copied, so that
 * one added later stays with its company.
 */
export async function prepareCopy(
  platform: Platform,
  { item, company: source }: Original,
  target: Company,
  id: string,
): Promise<Copy> {
  const files: Copy['files'] = [];
  // The names follow from the id, so a repeated request leaves no second set of files.
  const nameFor = (path: string): string => idFrom(id, path);
  async function copyOf(folder: string, parent: string): Promise<string | undefined> {
    let copy: string | undefined;
    for await (const path of platform.files.list(folder)) {
      copy = `${parent}/${nameFor(folder)}`;
      files.push({ from: path, to: copy + path.slice(folder.length) });
    }
    return copy;
  }

  const cover = item.image && (await copyOf(item.image.folder, imageFolder(target.id, id)));
  const folders = new Map<string, string>();
  for (const folder of new Set(textsOf(item).flatMap((html) => html.match(STORED_IMAGES) ?? []))) {
    const copy = await copyOf(folder, bodyImageFolder(target.id));
    if (copy) folders.set(folder, copy);
  }
  let file: ItemRow['file'] = null;
  for await (const path of item.file ? platform.files.list(pdfFolder(source.id, item.id)) : []) {
    if (path !== item.file?.path) continue;
    file = { ...item.file, path: `${pdfFolder(target.id, id)}/${nameFor(path)}.pdf` };
    files.push({ from: path, to: file.path });
  }

  const traces = tracesOf(platform, source);
  const detached = await withText('detachBody', {
    body: { content: item.content, pages: item.pages },
    traces,
    folders,
  });
  const filedUnder = item.services.map((service) => service.toLowerCase());
  const { type, title, description, isOutline, searchTitle, searchDescription, startsAt, endsAt, terms } = item;
  const draft = {
    ...{ id, companyId: target.id, type, title, description, isOutline, searchTitle, searchDescription },
    ...{ startsAt, endsAt, terms, file },
    ...detached.body,
    image: item.image && cover ? { ...item.image, folder: cover } : null,
    imageDescription: cover ? item.imageDescription : '',
    services: (await offeredServices(platform, target)).filter((service) => filedUnder.includes(service.toLowerCase())),
  };
  return { draft, files, notes: lookOver(item, source, draft, detached, traces) };
}

export async function makeCopy(
  platform: Platform,
  original: ItemRow,
  { draft, files }: Copy,
  authorId: string,
): Promise<ItemRow> {
  for (const { from, to } of files) {
    const stored = await platform.files.get(from);
    if (!stored) throw conflict('file_gone', `A file of “${original.title}” was removed just now. Try again.`);
    await platform.files.put(to, await buffer(stored.stream));
  }
  const copy = await createItem(platform, draft, { authorId });
  // Apart, since two copies that cross would each wait for the other's company.
  await platform.transaction(() => recordItemEvent(platform, itemCopied, original));
  return copy;
}
