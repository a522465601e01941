import { expect, inject, test } from 'vitest';
import { installPath } from '../../src/server/platform/install-path.ts';
import { bytesAt, serve, signIn, tributary } from '../support/backups.ts';
import { caller } from '../support/callers.ts';
import { nextMail } from '../support/mail.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newInstall } from '../support/server.ts';

// Never remake this file: it stands for the backups that people already have. tests/fixtures/README.md lists its contents.
const FIXTURE = installPath('tests/fixtures/backup-format-1.zip');
const KEY = 'the key of a fictional install, made for tests';

test('a backup of format 1 restores and serves', async () => {
  // The embedded default is given no key, and so must take the one in the backup.
  const engine = inject('postgresUrl') ? { SECRET_KEY: KEY } : { DATA_DIR: scratchFolder() };
  const install = { ...(await newInstall()), ...engine };
  expect(await tributary(['restore', FIXTURE], install)).toMatchObject({ code: 0, stderr: '' });
  const server = await serve(install);
  const params = { company_name: 'Fictional Bakery' };

  const { items } = await caller(server).call('GET stream_plugin/streamed-articles', {
    params: { ...params, search: 'sourdough' },
  });
  expect(items).toMatchObject([{ title: 'Sourdough at home', image: { width: 320, height: 180 } }]);
  expect((await bytesAt(items[0].image.url)).toString('latin1', 8, 12)).toBe('WEBP');

  const owner = await signIn(server, { email: 'owner@fictional.example', password: 'a fictional password' });
  expect((await owner.call('GET newsletter/subscribers', { params })).items).toMatchObject([
    { email: 'reader@fictional.example', status: 'subscribed' },
  ]);
  // It was waiting, encrypted, with a job to send it.
  expect((await nextMail('waiting@fictional.example')).subject).toBe('Sealed before the backup');
});
