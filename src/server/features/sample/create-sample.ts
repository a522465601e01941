import { readFile } from 'node:fs/promises';
import { DateTime } from 'luxon';
import sharp from 'sharp';
import type { ItemFields } from '../../../api/contract/item.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import { storeImage } from '../../platform/files/stored-image.ts';
import { newId, newSecret } from '../../platform/ids.ts';
import { describeCover, renderCover } from '../../platform/images/cover.ts';
import { type ProcessedImage, processImage } from '../../platform/images/process-image.ts';
import { installPath } from '../../platform/install-path.ts';
import type { Platform } from '../../platform/platform.ts';
import { createUser } from '../accounts/index.ts';
import {
  addAuthor,
  type Company,
  changeSettings,
  changeStreaming,
  createPartner,
  onboardCompany,
  setBrandImage,
} from '../companies/index.ts';
import { bodyImageFolder, changesFrom, createItem, moveItems, setItemImage } from '../content/index.ts';
import {
  AUTHORS,
  BRAND_COLORS,
  CLIENT,
  COMPANY_NAME,
  HERO_SEED,
  ITEMS,
  PARTNER_COLOR,
  PARTNER_NAME,
  PROFILE,
  type SampleItem,
  type Schedule,
  SETTINGS,
  WRITER,
} from './harbor-dental.ts';
import { addSampleComments } from './sample-comments.ts';
import { addSampleEnquiries } from './sample-enquiries.ts';
import { addSampleNewsletters } from './sample-newsletters.ts';
import { addSamplePosts } from './sample-posts.ts';
import { addSampleResults } from './sample-results.ts';
import { addSampleSequence } from './sample-sequence.ts';
import { readSampleText } from './sample-text.ts';
import { addSampleWork } from './sample-work.ts';

interface Draft extends SampleItem {
  fields: ItemFields & { title: string };
  cover: ProcessedImage;
}

/** Creates the sample partner, company, client, writer and content atomically, and returns how the two sign in. */
export async function createSample(
  platform: Platform,
): Promise<Record<'client' | 'writer', { email: string; password: string }>> {
  // The machine's own zone, so that Today is the day of whoever is trying Tributary out.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const [hero, logo] = await Promise.all([artwork(HERO_SEED), renderLogo()]);
  // One cover at a time: the process keeps much of the memory that drawing them all at once would take.
  const drafts: Draft[] = [];
  for (const item of ITEMS) drafts.push(await prepare(platform, item, timeZone));
  const client = { email: CLIENT.email, password: newSecret(12) };
  const writer = { email: WRITER.email, password: newSecret(12) };
  await platform.transaction(async () => {
    const { id: partnerId } = await createPartner(platform, {
      name: PARTNER_NAME,
      isSample: true,
      color: PARTNER_COLOR,
    });
    const company = await onboardCompany(platform, {
      partnerId,
      name: COMPANY_NAME,
      timeZone,
      profile: PROFILE,
      isSample: true,
    });
    await changeSettings(platform, company.id, SETTINGS);
    await setBrandImage(platform, company.id, 'hero', hero);
    await setBrandImage(platform, company.id, 'company', logo);
    await createUser(platform, { ...CLIENT, ...client, partnerId, role: 'client', companyIds: [company.id] });
    const limits = { isWriter: true, isLimited: true, companyIds: [company.id] };
    const freelancer = await createUser(platform, { ...WRITER, ...writer, partnerId, role: 'admin', ...limits });
    for (const author of AUTHORS) await addAuthor(platform, company.id, author);
    for (const draft of drafts) await addItem(platform, company, draft);
    // Only now, or the live items could not have been published. The queued ones wait for whoever tries the client.
    await changeStreaming(platform, company.id, { approval_required: true });
    // First, so that what their senders turn out to be worth is credited to the items that they enquired from.
    await addSampleEnquiries(platform, company);
    await addSampleResults(platform, company);
    await addSampleNewsletters(platform, company);
    await addSampleSequence(platform, company);
    await addSampleWork(platform, company, freelancer);
    await addSampleComments(platform, company);
    await addSamplePosts(platform, company, {
      image: hero,
      alt: describeCover({ seed: HERO_SEED, colors: BRAND_COLORS }),
    });
  });
  return { client, writer };
}

async function artwork(seed: string): Promise<ProcessedImage> {
  return processImage(await renderCover({ seed, colors: BRAND_COLORS }));
}

async function renderLogo(): Promise<ProcessedImage> {
  const mark = await readFile(installPath('assets/sample/site/mark.svg'));
  return processImage(await sharp(mark, { density: 600 }).resize(256).png().toBuffer());
}

async function prepare(platform: Platform, item: SampleItem, zone: string): Promise<Draft> {
  const text = await readSampleText(`${item.type ?? 'articles'}/${item.file}`);
  const fields = {
    ...text,
    ...(item.schedule && eventFields(item.schedule, DateTime.fromJSDate(platform.clock.now(), { zone }))),
    ...(item.offer && offerFields(item.offer, DateTime.fromJSDate(platform.clock.now(), { zone }))),
    image_description: describeCover({ seed: item.coverSeed, colors: BRAND_COLORS }),
    services: [item.service],
    author_id: item.schedule || item.offer ? undefined : AUTHORS[ITEMS.indexOf(item) % AUTHORS.length]?.id,
  };
  return { ...item, fields, cover: await artwork(item.coverSeed) };
}

function offerFields({ endsInDays, ...details }: NonNullable<SampleItem['offer']>, now: DateTime): ItemFields {
  return { ...details, ends_at: now.plus({ days: endsInDays }).startOf('day').set({ hour: 18 }).toISO() };
}

function eventFields({ inDays, weekday, hour, minutes, ...details }: Schedule, now: DateTime): ItemFields {
  const earliest = now.plus({ days: inDays }).startOf('day');
  const start = earliest.plus({ days: (weekday - earliest.weekday + 7) % 7 }).set({ hour });
  return { ...details, date_and_time: start.toISO(), ends_at: start.plus({ minutes }).toISO() };
}

/** A sample's text names the drawing from the sample's website by its file. */
async function withPicture(platform: Platform, company: Company, html = ''): Promise<string> {
  if (!html.includes('src="harbor.svg"')) return html;
  const drawing = await readFile(installPath('assets/sample/site/harbor.svg'));
  const picture = await processImage(await sharp(drawing, { density: 150 }).png().toBuffer());
  const { folder, width, height } = await storeImage(platform, bodyImageFolder(company.id), picture);
  return html.replace('src="harbor.svg"', `src="/files/${folder}/${width}.webp" width="${width}" height="${height}"`);
}

async function addItem(platform: Platform, company: Company, draft: Draft): Promise<void> {
  const { type = 'articles', fields, cover, status, daysAgo } = draft;
  const backThen = { ...platform, clock: { now: () => fromNow(platform.clock, -daysAgo * DAY) } };
  const ref = { id: newId(), companyId: company.id };
  const { changes } = await changesFrom(platform, ref, {
    ...fields,
    content: await withPicture(platform, company, fields.content),
  });
  const item = await createItem(backThen, { ...changes, ...ref, type, title: fields.title }, { authorId: null });
  await setItemImage(backThen, item, cover, { authorId: null });
  await moveItems(backThen, company, [{ type, ids: [item.id] }], { to: status });
}
