import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { inLanguage, t } from '../platform/languages/current.ts';
import { csvStream } from './downloads.ts';

test('a spreadsheet keeps its language in the rows that are read after the request', async () => {
  async function* batches() {
    yield [[t('Yes')]];
    yield [[t('No')]];
  }
  expect(await text(inLanguage('de', () => csvStream(['A'], batches())))).toContain('Ja\r\nNein\r\n');
});
