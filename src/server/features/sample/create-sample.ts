import { readFile } from 'node:fs/promises';
import { marked } from 'marked';
import { DAY, fromNow } from '../../platform/clock.ts';
import { newSecret } from '../../platform/ids.ts';
import { describeCover, renderCover } from '../../platform/images/cover.ts';
import { type ProcessedImage, processImage } from '../../platform/images/process-image.ts';
import { installPath } from '../../platform/install-path.ts';
import type { Platform } from '../../platform/platform.ts';
import { createUser } from '../accounts/users.ts';
import { onboardCompany } from '../companies/commands.ts';
import { createPartner } from '../companies/partners.ts';
import { moveItems } from '../content/lifecycle.ts';
import { type Changes, changesFrom, createItem, setItemImage } from '../content/write.ts';
import {
  ARTICLES,
  BRAND_COLORS,
  CLIENT,
  COMPANY_NAME,
  PARTNER_NAME,
  PROFILE,
  type SampleArticle,
} from './harbor-dental.ts';

const NOTICE = `*Sample content for ${COMPANY_NAME}, a fictional practice. It is no substitute for advice from your own dentist.*`;

interface Draft extends SampleArticle {
  fields: Changes & { title: string };
  cover: ProcessedImage;
}

/** Makes the sample partner, company, client and articles, all or nothing, and answers the client's sign-in. */
export async function createSample(platform: Platform): Promise<{ email: string; password: string }> {
  const drafts = await Promise.all(ARTICLES.map((article) => prepare(platform, article)));
  const password = newSecret(12);
  await platform.transaction(async () => {
    const { id: partnerId } = await createPartner(platform, { name: PARTNER_NAME, isSample: true });
    // The machine's own zone, so that Today is the day of whoever is trying Tributary out.
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const company = await onboardCompany(platform, {
      partnerId,
      name: COMPANY_NAME,
      timeZone,
      profile: PROFILE,
      isSample: true,
    });
    await createUser(platform, { ...CLIENT, partnerId, role: 'client', password, companyIds: [company.id] });
    for (const draft of drafts) await addArticle(platform, company.id, draft);
  });
  return { email: CLIENT.email, password };
}

/** An article's file holds its title as a heading, then its description as a paragraph, then its body. */
async function prepare(platform: Platform, article: SampleArticle): Promise<Draft> {
  const markdown = await readFile(installPath(`assets/sample/articles/${article.file}.md`), 'utf8');
  const [heading = '', description, ...body] = markdown.split(/(?:\r?\n){2}/);
  const cover = { seed: article.coverSeed, colors: BRAND_COLORS };
  const fields = changesFrom(platform, {
    description,
    content: await marked.parse([...body, NOTICE].join('\n\n')),
    image_description: describeCover(cover),
    services: [article.service],
  });
  return {
    ...article,
    fields: { ...fields, title: heading.replace(/^# /, '') },
    cover: await processImage(await renderCover(cover)),
  };
}

async function addArticle(
  platform: Platform,
  companyId: string,
  { fields, cover, status, daysAgo }: Draft,
): Promise<void> {
  const backThen = { ...platform, clock: { now: () => fromNow(platform.clock, -daysAgo * DAY) } };
  const item = await createItem(backThen, { ...fields, companyId, type: 'articles' }, { authorId: null });
  await setItemImage(backThen, item, cover, { authorId: null });
  await moveItems(backThen, companyId, [{ type: item.type, ids: [item.id] }], { to: status });
}
