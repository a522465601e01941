import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/server/platform/clock.ts';
import { hostSite, newPage } from '../../support/browser/browser.ts';
import { button, chooseFromMenu, expectUsable, field, shows } from '../../support/browser/steps.ts';
import { clock } from '../../support/clock.ts';
import { pictureFile } from '../../support/inputs/pictures.ts';
import { mailsTo, nextMail } from '../../support/services/mail.ts';
import { BROWSER, linksOf, openLink } from '../../support/tenants/newsletters.ts';
import { newAddress } from '../../support/tenants/visitors.ts';
import { clientWithReaders } from './at-work.ts';

test('a client mails a plain letter to a segment, and sees its clicks', async () => {
  const { page, visit, importing, readers } = await clientWithReaders(1);
  const [dana, nameless] = [newAddress(), newAddress()];
  await importing(`Email,Name,Tags\n${dana},Dana Reyes,Regulars\n${nameless},,Regulars`);
  const hours = (await hostSite('<h1>Opening hours</h1>')).replace('localhost', '127.0.0.1');

  await visit('newsletter/edit');
  await field(page, 'Send to').selectOption('A segment');
  await shows(page, '2 of 3 subscribers');
  await field(page, 'Subject').fill('We are closed on Monday');
  await field(page, 'Letter').pressSequentially('Hello *|FNAME|*');
  await shows(page, 'Write {{first_name|there}} instead.');
  await expectUsable(page);

  await field(page, 'Letter').press('Control+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('Hello ');
  await chooseFromMenu(page, /^Personalise$/, 'First name');
  await page.keyboard.type(', see you on Tuesday. \n/button\n');
  await field(page, 'Label').fill('Our hours');
  await field(page, 'Address').fill(hours);
  await button(page, 'Apply').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Picture').click()]);
  const buffer = Buffer.from(await (await pictureFile()).arrayBuffer());
  await chooser.setFiles({ name: 'door.png', mimeType: 'image/png', buffer });
  await page.frameLocator('iframe').locator('img').waitFor();
  await page.reload();
  await page.frameLocator('iframe').getByText('Hello Casey, see you on Tuesday.').waitFor();
  await button(page, 'Send').click();
  await shows(page, 'It is for 2 subscribers.');
  await button(page, 'Send now').click();
  await shows(page, '2 of 2 sent');

  const [mail, other] = [await nextMail(dana), await nextMail(nameless)];
  expect(mail.text).toContain('Hello Dana, see you on Tuesday.');
  expect(other.text).toContain('Hello there, see you on Tuesday.');
  expect(mailsTo(readers[0])).toEqual([]);
  clock.advance(MINUTE);
  await openLink(linksOf(other)[0], { method: 'HEAD' });
  const { page: inbox } = await newPage({ userAgent: BROWSER, colorScheme: 'dark' });
  await inbox.setContent(mail.html);
  await expectUsable(inbox);
  await inbox.getByRole('link', { name: 'Our hours' }).click();
  await shows(inbox, 'Opening hours');

  await page.reload();
  await shows(page, '50% clicked');
  const report = page.getByRole('list', { name: 'Clicks by link' });
  expect(await report.innerText()).toMatch(/Our hours.*1 person\s+50%/s);
  await expectUsable(page);
});
