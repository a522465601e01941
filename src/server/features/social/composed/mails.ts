import { NETWORKS } from '../../../../api/networks.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import type { Staff } from '../../../http/caller.ts';
import { STAFF_LANGUAGE, t } from '../../../platform/languages/current.ts';
import { spellOut } from '../../../platform/languages/dates.ts';
import { TRIBUTARY, writeLetter } from '../../../platform/mail/letter.ts';
import { queueMail } from '../../../platform/mail/queue-mail.ts';
import type { Platform } from '../../../platform/platform.ts';
import { managersAmong, reviewLinkFor, staffOf } from '../../accounts/index.ts';
import { agencyLetterhead } from '../../companies/index.ts';
import { notify } from '../../notifications/index.ts';
import type { Found } from './store.ts';
import { networksOf, titleOfComposed } from './texts.ts';

type Client = Pick<Staff, 'userId' | 'name'>;

const HOLDS = {
  approval: 'The client had not approved it.',
  downtime: 'Tributary was not running on that day.',
  item: 'Its item is not on the stream.',
  restore: 'A backup was restored.',
};

function whenAndWhere({ post, company }: Found): string {
  const where = new Intl.ListFormat(t.language).format(networksOf(post).map((network) => NETWORKS[network].label));
  if (!post.scheduledAt) return t('It goes to {where} as soon as you approve it.', { where });
  const when = spellOut(post.scheduledAt, company.timeZone, 'soon');
  return t('It goes to {where} on {when}, if you approve it before then.', { where, when });
}

/** By mail as well, since a client who has only review links has no notifications. One reminder for each version. */
export async function askClients(platform: Platform, found: Found, { isReminder = false } = {}): Promise<void> {
  const { post, company } = found;
  const title = titleOfComposed(post);
  const isNews = await notify(platform, company, {
    text: () => t('The post “{title}” is waiting for your approval.', { title }),
    path: socialPostPath(post.id, 'client'),
    audience: 'client',
    once: isReminder ? `post reminder ${post.id} ${post.version}` : undefined,
  });
  if (!isNews) return;
  const from = await agencyLetterhead(platform, company);
  for (const client of (await staffOf(platform, company)).filter(({ role }) => role === 'client')) {
    const url = await reviewLinkFor(platform, client, company);
    const letter = writeLetter(company.language, () => ({
      from,
      subject: isReminder
        ? t('Still to approve: the post “{title}”', { title })
        : t('Please approve the post “{title}”', { title }),
      heading: t('A social post is waiting for your approval at {company}', { company: company.name }),
      paragraphs: [t('“{title}”', { title }), whenAndWhere(found)],
      button: { label: t('Read and approve'), url },
      footnote: t('The link works for seven days without a password, so do not forward it.'),
    }));
    await queueMail(platform, { to: client.email, ...letter }, { about: [company.id] });
  }
}

async function tellManagers(
  platform: Platform,
  { post, company }: Found,
  { subject, text, footnote, replyToId }: { subject: string; text: string; footnote: string; replyToId?: string },
): Promise<void> {
  const button = {
    label: 'Open the post',
    url: `${platform.config.publicUrl}${socialPostPath(post.id)}?company=${company.id}`,
  };
  const letter = writeLetter(STAFF_LANGUAGE, () => ({
    from: TRIBUTARY,
    subject,
    paragraphs: [text],
    button,
    footnote,
  }));
  const people = await staffOf(platform, company);
  const replyTo = people.find(({ id }) => id === replyToId)?.email;
  for (const { email } of await managersAmong(platform, company, people)) {
    await queueMail(platform, { to: email, replyTo, ...letter }, { about: [company.id] });
  }
}

export async function passOnNote(platform: Platform, found: Found, client: Client): Promise<void> {
  const { post, company } = found;
  const subject = `${client.name} asks for changes to the post “${titleOfComposed(post)}”`;
  await notify(platform, company, { text: `${subject}.`, path: socialPostPath(post.id), tone: 'warning' });
  const footnote = `It is not posted for ${company.name} until it is edited or approved.`;
  await tellManagers(platform, found, { subject, text: post.verdictNote, footnote, replyToId: client.userId });
}

export async function announceApproval(platform: Platform, { post, company }: Found, client: Client): Promise<void> {
  const isLate = post.status === 'held';
  const news = `${client.name} approved the post “${titleOfComposed(post)}”.`;
  const text = isLate ? `${news} Its time has passed, so give it a new one.` : news;
  await notify(platform, company, { text, path: socialPostPath(post.id), tone: isLate ? 'warning' : 'info' });
}

export async function announceHold(platform: Platform, found: Found): Promise<void> {
  const { post, company } = found;
  const subject = `The post “${titleOfComposed(post)}” did not go out at its time`;
  const reason = post.heldFor ? HOLDS[post.heldFor] : '';
  await notify(platform, company, { text: `${subject}. ${reason}`, path: socialPostPath(post.id), tone: 'warning' });
  const footnote = `It is not posted for ${company.name} until someone gives it a new time.`;
  await tellManagers(platform, found, { subject, text: reason, footnote });
  if (post.heldFor !== 'approval') return;
  const text = (): string =>
    t('The post “{title}” did not go out at its time, since it was not approved.', { title: titleOfComposed(post) });
  await notify(platform, company, {
    text,
    path: socialPostPath(post.id, 'client'),
    audience: 'client',
    tone: 'warning',
  });
}
