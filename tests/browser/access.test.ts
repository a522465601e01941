import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import {
  button,
  chooseFromMenu,
  expectUsable,
  field,
  link,
  openAgencyScreen,
  shows,
} from '../support/browser/steps.ts';
import { changeAccess, newTeam } from '../support/tenants/teams.ts';
import { newAddress } from '../support/tenants/visitors.ts';

async function atWork({ server }, { user }) {
  const { page, problems } = await newPage();
  await signIn(page, server.url, user);
  return { page, problems, visit: (path) => page.goto(server.url + path) };
}

async function menuOf(page, name) {
  await button(page, name).click();
  await page.getByRole('menuitem').first().waitFor();
  const labels = await page.getByRole('menuitem').allInnerTexts();
  await page.keyboard.press('Escape');
  return labels;
}

test('an admin invites a writer for one company, narrows a colleague, and reads both under Activity', async () => {
  const team = await newTeam();
  const { page, problems } = await atWork(team, team.admin);
  const email = newAddress();
  await openAgencyScreen(page, 'People');
  await button(page, 'Invite').click();
  await field(page, 'Email').fill(email);
  await field(page, 'Role').selectOption('Writer');
  await field(page, 'Name').fill('Ida Ink');
  await expectUsable(page);
  await button(page, 'Send the invitation').click();
  await shows(page, `${email} · ${team.company_name}`);

  await chooseFromMenu(page, /Actions for Lee/, 'Change access');
  await field(page, team.company_name).uncheck();
  await field(page, team.hidden.name).check();
  await button(page, 'Save').click();
  await shows(page, `${team.limited.user.email} · ${team.hidden.name}`);

  await link(page, 'Activity').click();
  await field(page, 'Kind').selectOption('Access');
  await page.reload();
  await shows(page, 'Alex Admin invited Ida Ink as a writer for chosen companies');
  await shows(page, 'Alex Admin ended the access of Lee Limited');
  await expectUsable(page);
  expect(problems).toEqual([]);
});

test('a writer is offered only what a writer can do', async () => {
  const team = await newTeam();
  const live = await team.addItem({ title: 'Live one', content: '<p>Fair winds</p>', action: 'publish_to_stream' });
  await team.addItem({ title: 'Queued one', action: 'queue' });
  const { page, problems, visit } = await atWork(team, team.writer);
  const sidebar = page.getByRole('navigation', { name: 'Sections' });
  await button(page, 'Library').click();
  expect(await sidebar.getByRole('list').evaluateAll((lists) => lists.map((list) => list.ariaLabel))).toEqual([
    'Across clients',
    'Content',
    'Library',
    'Audience',
  ]);
  expect(await sidebar.getByRole('list', { name: 'Audience' }).getByRole('link').allInnerTexts()).toEqual(['Posts']);

  await visit('/admin/articles/edit');
  await field(page, 'Title').fill('A draft');
  await shows(page, 'All changes saved');
  expect(await page.getByRole('button', { name: /^(Queue|Publish|Add an author)$/ }).count()).toBe(0);
  expect(await menuOf(page, 'More actions')).toEqual(['History', 'Votes and reasons', 'Archive']);
  await chooseFromMenu(page, /^More actions$/, 'Archive');
  await button(page, 'Back to pool').click();
  await shows(page, 'Returned to the pool');

  await visit('/admin/queue');
  expect(await menuOf(page, 'More actions for Queued one')).toEqual(['Preview', 'Assign…', 'Votes and reasons']);
  expect(await page.getByRole('button', { name: /^(Publish|Pause queue|Send for review)$/ }).count()).toBe(0);
  await visit(`/admin/articles/edit/${live.id}`);
  await shows(page, 'ask an admin to put it back in the pool');
  await shows(page, 'Fair winds');
  await expectUsable(page);
  await visit('/admin/leads');
  await shows(page, /not found/i);
  expect(problems).toEqual([]);
});

test('someone who is made a writer while at work is told so, and the screen follows', async () => {
  const team = await newTeam();
  await team.addItem();
  const { page } = await atWork(team, team.limited);
  await button(page, 'Queue').waitFor();
  await changeAccess(team.admin, team.limited, { is_writer: true });
  await button(page, 'Queue').click();
  await shows(page, 'A writer cannot queue or publish.');
  await link(page, 'Leads').waitFor({ state: 'detached' });
  expect(await button(page, 'Queue').count()).toBe(0);
});
