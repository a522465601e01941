import { version } from '../../../../package.json';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict } from '../../http/errors.ts';
import { STAFF_LANGUAGE } from '../../platform/languages/current.ts';
import { TRIBUTARY, writeLetter } from '../../platform/mail/letter.ts';
import { troubledMail } from '../../platform/mail/queue-mail.ts';
import { presentUser } from '../accounts/index.ts';
import { describeNoticeSources } from '../bounces/index.ts';
import { backsUpItself, backUp, backupDownload, describeBackups, findBackup } from './backups.ts';
import { describeFaults } from './faults.ts';
import { describeParts } from './parts/index.ts';
import { readOutboxMail } from './read-outbox.ts';

const TEST_LETTER = writeLetter(STAFF_LANGUAGE, () => ({
  from: TRIBUTARY,
  subject: 'A test from Tributary',
  paragraphs: ['You asked for this mail on the system page.'],
}));

export const systemEndpoints: Endpoint[] = [
  on('GET system/', async ({ platform }) => ({
    version,
    ...(await describeFaults(platform)),
    parts: describeParts(platform.config),
    notice_sources: await describeNoticeSources(platform),
    mail_problems: (await troubledMail(platform)).map(({ id, state, problem, updatedAt, mail }) => ({
      id,
      state,
      problem: problem ?? '',
      to: mail?.to ?? '',
      subject: mail?.subject ?? '',
      date: updatedAt.toISOString(),
    })),
  })),

  on('POST system/test-mail', async ({ platform, caller }) => {
    const { email } = await presentUser(platform, caller.userId);
    const delivery = await platform.mailer.deliver({ to: email, ...TEST_LETTER });
    if (delivery.outcome !== 'sent') return { ok: false, message: `The mail was not sent: ${delivery.reason}` };
    return platform.mailer.kind === 'smtp'
      ? { ok: true, message: `The mail server accepted a test for ${email}.` }
      : { ok: false, message: 'No mail server is set, so the test only reached the outbox.' };
  }),

  on('GET system/backups', ({ platform }) => describeBackups(platform)),

  on('POST system/backups', async ({ platform }) => {
    if (!backsUpItself(platform)) throw conflict('use_command', 'With PostgreSQL, back up with "tributary backup".');
    // Not awaited, since a backup can outlast a proxy's timeout.
    void backUp(platform, 'manual');
  }),

  on('GET system/backups/{backup_id}/download', async ({ platform, caller, params }) => {
    const { name } = await findBackup(platform, params.backup_id);
    return { download_link: await backupDownload.linkFor(platform, caller, { id: name }) };
  }),

  on('GET system/outbox', async ({ platform, query: { page, page_size } }) => {
    const ids = await platform.mailer.outbox.ids();
    const shown = ids.slice((page - 1) * page_size, page * page_size);
    return { items: await Promise.all(shown.map((id) => readOutboxMail(platform, id))), total_count: ids.length };
  }),

  on('GET system/outbox/{mail_id}', ({ platform, params }) => readOutboxMail(platform, params.mail_id)),
];
