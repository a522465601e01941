import { inArray } from 'drizzle-orm';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { only } from '../../../platform/database/database.ts';
import { presentImage } from '../../../platform/files/stored-image.ts';
import { retold } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { users } from '../../accounts/index.ts';
import type { Company } from '../../companies/index.ts';
import { headColumns, items } from '../../content/index.ts';
import { connectionsOf } from '../connections/auth.ts';
import { listPosts } from '../posts/lists.ts';
import { presentPost } from '../presenters.ts';
import { type ComposedRow, posts } from '../tables.ts';
import { approvalOf } from './approval.ts';
import { previewsOf } from './previews.ts';
import { titleOfComposed } from './texts.ts';

export async function presentAll(platform: Platform, company: Company, rows: ComposedRow[]): Promise<SocialPost[]> {
  const { db } = platform;
  const named = (column: 'id' | 'itemId' | 'verdictBy'): string[] => rows.flatMap((row) => row[column] ?? []);
  const connected = await connectionsOf(platform, { companyId: company.id });
  const made = await listPosts(platform, inArray(posts.composedId, named('id')));
  const repeated = await db
    .select(headColumns)
    .from(items)
    .where(inArray(items.id, named('itemId')));
  const judges = await db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, named('verdictBy')));

  return rows.map((post) => {
    const item = repeated.find(({ id }) => id === post.itemId);
    const previews = previewsOf(platform, post, { company, connected, subject: item && { company, item } });
    return {
      id: post.id,
      company_name: company.name,
      title: titleOfComposed(post),
      item: item ? { id: item.id, type: item.type, title: item.title } : null,
      text: post.text,
      texts: post.texts,
      pictures: post.pictures.map(({ id, alt, image }) => ({ id, alt, image: presentImage(platform, image) })),
      accounts: post.accounts.map(({ network, accountId, name }) => ({ network, account_id: accountId, name })),
      version: post.version,
      status: post.status,
      held_for: post.heldFor,
      scheduled_at: post.scheduledAt?.toISOString() ?? null,
      released_at: post.releasedAt?.toISOString() ?? null,
      approval: approvalOf(company, post),
      decision: post.verdictAt && {
        name: judges.find(({ id }) => id === post.verdictBy)?.name ?? null,
        note: post.verdictNote,
        at: post.verdictAt.toISOString(),
        version: post.verdictVersion ?? post.version,
      },
      previews: previews.map((each) =>
        post.status === 'released'
          ? { ...each, problems: [], is_paused: false }
          : { ...each, problems: each.problems.map((problem) => retold(problem)) },
      ),
      posts: made.filter(({ composedId }) => composedId === post.id).map(presentPost),
    };
  });
}

export async function presentComposed(platform: Platform, company: Company, post: ComposedRow): Promise<SocialPost> {
  return only(await presentAll(platform, company, [post]));
}
