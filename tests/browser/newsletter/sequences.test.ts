import { expect, test } from 'vitest';
import { advanceSequences } from '../../../src/server/features/newsletter/sequences/advance.ts';
import { button, expectUsable, field, link, loseReply, shows } from '../../support/browser/steps.ts';
import { nextMail } from '../../support/services/mail.ts';
import { newAddress, subscribeAndConfirm, visitorWith } from '../../support/tenants/visitors.ts';
import { clientWithReaders } from './at-work.ts';

test('a client writes a welcome and switches it on, and tags people by hand and by import', async () => {
  const tenant = await clientWithReaders(2);
  const { page, visit, platform, subscribers } = tenant;
  await visit('newsletter/sequences');
  await button(page, 'New sequence').click();
  await field(page, 'Name').fill('Welcome');
  await button(page, 'Create sequence').click();
  await link(page, 'Add a letter').click();
  await field(page, 'Subject').fill('Good to have you');
  await field(page, 'Letter').pressSequentially('Hello {{first_name|there}}!');
  await page.frameLocator('iframe').getByText('Hello Casey!').waitFor();
  await page.reload();
  await shows(page, 'kept changes that you did not save');
  await loseReply(page, /\/letters$/, 'POST');
  await button(page, 'Save letter').click();
  await page.getByRole('alert').first().waitFor();
  await field(page, 'Subject').fill('Welcome aboard');
  await button(page, 'Save letter').click();
  await button(page, 'Switch on').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Switch on' }).click();
  await button(page, 'Pause').waitFor();

  const reader = newAddress();
  await subscribeAndConfirm(visitorWith(tenant), reader);
  await advanceSequences(platform);
  expect((await nextMail(reader, /^Welcome aboard$/)).text).toContain('Hello there!');
  await page.reload();
  await shows(page, 'It has started for 1 person.');
  expect(await page.getByRole('list', { name: 'Letters' }).getByRole('listitem').count()).toBe(1);
  await expectUsable(page);

  // In both dialogs the button is pressed while the tag is still being typed.
  await visit('newsletter/subscribers');
  await field(page, 'Select this page').check();
  await field(page, `Select ${reader}`).uncheck();
  await button(page, 'Tag 2 selected').click();
  await field(page, 'Add tags').fill('Regulars');
  await button(page, 'Save tags').click();
  await shows(page, 'Tags saved');
  await button(page, 'Import').click();
  const buffer = Buffer.from(`${reader}\n${newAddress()}`);
  await field(page, 'File').setInputFiles({ name: 'fair.csv', mimeType: 'text/csv', buffer });
  await field(page, 'Tag everyone in this file').fill('Fair');
  await button(page, 'Import 1 subscriber').click();
  await button(page, 'Done').click();
  expect((await subscribers()).map(({ tags }) => tags.join()).sort()).toEqual(['Fair', 'Fair', 'Regulars', 'Regulars']);
  await field(page, 'Tag').selectOption('Regulars');
  await expect.poll(() => page.getByRole('list', { name: 'Subscribers' }).getByRole('listitem').count()).toBe(2);
  await expectUsable(page);
});
