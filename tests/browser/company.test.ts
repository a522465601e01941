import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { STEPS } from '../../src/dashboard/features/intake/steps/index.ts';
import { onboardCompany } from '../../src/server/features/companies/commands.ts';
import { createPartner } from '../../src/server/features/companies/partners.ts';
import { accessibilityProblems, newPage, signIn } from '../support/browser/browser.ts';
import { button, expectUsable, field, shows } from '../support/browser/steps.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { OWNER } from '../support/server.ts';
import { newTenant, ownerOf, uniqueName } from '../support/tenants/callers.ts';

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('main').getByRole('navigation').getByRole('link', { name });
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
const unexpected = (problems: string[]) => problems.filter((problem) => !problem.includes('status of 422'));

async function openAsAdmin(path: string, details?) {
  const tenant = await newTenant(details);
  const { page, problems } = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await signIn(page, tenant.server.url, tenant.admin.user);
  await page.goto(tenant.server.url + path);
  const settings = () =>
    tenant.admin.call('GET settings/{company_name}', { params: { company_name: tenant.company_name } });
  return { ...tenant, page, problems, settings };
}

async function save(page: Page, title: string) {
  await button(card(page, title), 'Save').click();
  await shows(page, `${title} saved`);
}

test('an admin completes an intake, and loses nothing to a typo, a reload or a colleague', async () => {
  const { page, problems, admin } = await openAsAdmin('/admin/intake');
  const company_name = uniqueName('Smith & Søns');
  const params = { company_name };
  const answering = {
    async company() {
      await field(page, 'Company name').fill(company_name);
      await field(page, 'Website').fill('not a site');
      await button(page, 'Continue').click();
      await shows(page, 'Enter a web address');
      await expect.poll(() => hasFocus(field(page, 'Website'))).toBe(true);
      await page.keyboard.press('Control+A');
      await page.keyboard.type('Smith.example.com');
    },
    async contacts() {
      await field(page, 'Email').fill('Jo <JO@example.com>');
      await page.reload();
      await shows(page, 'Your unsaved changes from last time are back.');
      await admin.call('PUT onboarding_form/update', { params, body: { client_first_name: 'Jo' } });
    },
    business: () => field(page, 'Stage').selectOption('Growing'),
    async services() {
      await field(page, 'Industry').fill('Plumbing');
      await field(page, 'Drain cleaning').press('Space');
      await page.evaluate(() => navigator.clipboard.writeText('• Well pumps\n• Wells, deep'));
      await field(page, 'Services: add your own').press('Control+V');
      for (const name of ['Boilers', 'Taps', '']) {
        await button(page, 'Add a product or service').click();
        await page.keyboard.type(name);
      }
      await button(page, 'Move Taps up').click();
    },
    brand: () => field(page, 'Brand colours').pressSequentially('navy,rgb(250, 200, 0)'),
    publishing: () => field(page, 'Client approves before publishing').check(),
  };

  for (const { path, title } of STEPS) {
    await card(page, title).waitFor();
    await answering[path]?.();
    await expectUsable(page);
    await button(page, 'Continue').press('Enter');
  }
  await page.getByRole('link', { name: 'Finish' }).waitFor();
  await shows(card(page, 'Services'), 'Wells, deep');
  await expectUsable(page);

  // A later change starts from Settings, and choosing another step saves it.
  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  await tab(page, 'Profile').click();
  await page.getByRole('link', { name: /Answer ?: Location/ }).click();
  await field(page, 'City').fill('Bangor');
  await tab(page, 'Review').click();
  await shows(card(page, 'Location'), 'Bangor');

  // So does leaving the intake by any other way.
  await tab(page, 'Location').click();
  await field(page, 'Street').fill('1 Main St');
  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  await tab(page, 'Profile').click();
  await shows(card(page, 'Location'), '1 Main St');

  expect(await admin.call('GET onboarding_form/{company_name}', { params })).toMatchObject({
    client_website_url: 'https://smith.example.com/',
    account_manager: admin.user.name,
    client_email: 'jo@example.com',
    client_first_name: 'Jo',
    business_stage: 'Growing',
    services: ['Drain cleaning', 'Well pumps', 'Wells, deep'],
    products_services: [{ name: 'Taps' }, { name: 'Boilers' }],
    brand_colors: ['navy', 'rgb(250, 200, 0)'],
    approval_publishing_workflow: ['Client approves before publishing'],
  });
  expect(unexpected(problems)).toEqual([]);
});

test('an admin renames a company, brands it and deletes it', async () => {
  const { page, problems, settings } = await openAsAdmin('/admin/settings');
  const name = uniqueName('Renamed');
  await field(page, 'Company name').fill((await newTenant()).company_name);
  await field(page, 'Time zone').selectOption('Europe/Oslo');
  await button(card(page, 'Company'), 'Save').click();
  await shows(page, 'Another company already has this name.');
  await expectUsable(page);
  await field(page, 'Text').fill('Not advice.');
  await field(page, 'Company name').fill(name);
  await save(page, 'Company');
  await shows(page.getByRole('button', { name: /Switch company/ }), name);
  await save(page, 'Disclaimer');
  expect(await settings()).toMatchObject({ company_name: name, time_zone: 'Europe/Oslo', disclaimer: 'Not advice.' });

  await tab(page, 'Branding').click();
  const logo = page.getByRole('group', { name: 'Logo' });
  const choose = (buffer) =>
    logo.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from(await (await pictureFile()).arrayBuffer()));
  await shows(page, 'Logo saved');
  const { url } = (await settings()).company_image;
  await choose(Buffer.from('not a picture'));
  await shows(logo, 'This file is not an image.');
  expect(await logo.getByRole('img', { name: 'Logo' }).getAttribute('src')).toBe(url);
  await expectUsable(page);
  await button(logo, 'Remove image').click();
  await button(page, 'Remove').click();
  await button(logo, 'Choose image').waitFor();

  await tab(page, 'General').click();
  await button(page, 'Delete company…').click();
  expect(await button(page, 'Delete company').isDisabled()).toBe(true);
  await expectUsable(page);
  const saving = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Download everything').press('Enter');
  expect([(await saving).suggestedFilename().slice(-4), await (await saving).failure()]).toEqual(['.zip', null]);
  await page.getByLabel('to confirm').fill(name);
  await page.keyboard.press('Enter');
  await shows(page, 'Start with your first company');
  await expectUsable(page);
  expect(unexpected(problems)).toEqual([]);
});

test('an admin sets up the plugin, then finds the same tab of another of 40 companies', async () => {
  const { page, problems, settings, platform, partner } = await openAsAdmin('/admin/plugin');
  const open = async (name: string) => {
    await expectUsable(page);
    await tab(page, name).click();
  };
  await button(page, 'Copy embed snippet').click();
  await shows(page, 'Embed snippet copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe((await settings()).embed_snippet);

  await open('Banner');
  await field(page, 'Headline').fill('Advice from the harbour');
  await field(page, 'Button label').fill('Call us');
  await page.keyboard.press('Enter');
  await shows(page, 'Say where the button leads');
  await field(page, 'Button link').fill('(207) 555-0142');
  await save(page, 'Banner');
  await shows(page.frameLocator('iframe'), 'Advice from the harbour');

  await open('Content');
  await page.getByRole('switch', { name: 'Webinars' }).uncheck();
  await save(page, 'Visible content');

  await open('Products');
  await button(page, 'Add a product or service').click();
  await field(page, 'Link').fill('example.com/crowns');
  await page.keyboard.press('Enter');
  await shows(page, 'This field is required.');
  await field(page, 'Name').fill('Crowns');
  await save(page, 'Products and services');

  await open('Social');
  await field(page, 'Instagram').fill('@harbor');
  await save(page, 'Social cards');
  await field(page, 'Profile link').fill('g.page/harbor');
  await save(page, 'Google Business Profile');
  await page.getByRole('link', { name: 'Try the directions' }).waitFor();

  await open('Sites');
  await field(page, 'Other sites').fill('blog.example.com/news');
  await page.keyboard.press('Enter');
  await save(page, 'Sites');
  expect(await settings()).toMatchObject({
    hero_settings: { headline: 'Advice from the harbour', button_url: 'tel:2075550142' },
    content_visibility: { webinars: false, events: true },
    products_services: [{ name: 'Crowns', url: 'https://example.com/crowns' }],
    social_cards: { instagram: 'https://www.instagram.com/harbor' },
    sites: ['https://blog.example.com'],
  });

  for (let number = 2; number <= 40; number++) {
    const profile = {
      industry_category: number === 33 ? 'Roofing' : 'Retail',
      client_website_url: `https://${number}.example.com/`,
    };
    await onboardCompany(platform, { partnerId: partner.id, name: uniqueName(`Client ${number}`), profile });
  }
  await page.reload();
  await page.getByRole('button', { name: /Switch company/ }).press('Enter');
  await field(page, 'Find a company').and(page.locator(':focus')).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.keyboard.type('roof');
  await page.keyboard.press('Enter');
  await expect.poll(() => field(page, 'Website').inputValue()).toBe('https://33.example.com/');
  expect(new URL(page.url()).pathname).toBe('/admin/plugin/sites');
  expect(unexpected(problems)).toEqual([]);
});

test('the owner frees a deleted company’s name, and onboards it for a partner', async () => {
  const { server, platform, admin, company_name } = await newTenant();
  const params = { company_name };
  await admin.call('DELETE settings/{company_name}', { params });
  const partner = await createPartner(platform, { name: uniqueName('Agency') });
  const { page, problems } = await newPage();
  await signIn(page, server.url, OWNER);

  await page.goto(`${server.url}/admin/intake`);
  await field(page, 'Company name').fill(company_name);
  await field(page, 'Partner').selectOption(partner.name);
  await button(page, 'Save and close').click();
  await shows(page, 'A deleted company had this name.');

  await page.goto(`${server.url}/admin/system`);
  await button(page, `Free the names of ${company_name}`).click();
  await expectUsable(page);
  await button(page, 'Free names').click();
  await shows(page, 'can be used again');

  await page.goto(`${server.url}/admin/intake`);
  await button(page, 'Save and close').click();
  await shows(page, `Added ${company_name}`);
  const settings = await (await ownerOf(server)).call('GET settings/{company_name}', { params });
  expect(settings.partner_id).toBe(partner.id);
  expect(unexpected(problems)).toEqual([]);
});
