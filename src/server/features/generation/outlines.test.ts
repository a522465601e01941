import { expect, test } from 'vitest';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { generateDrafts, poolOf, readArticle } from '../../../../tests/support/tenants/generation.ts';
import { PROFILE } from '../sample/harbor-dental.ts';

const REWRITE = 'PATCH articles/{article_id}/regenerate-article-content';

test('without a model, drafts are distinct, labelled outlines that must be written before they go out', async () => {
  const tenant = await newTenant({ profile: { ...PROFILE, manual_topic_selection: ['Is fluoride safe?'] } });
  expect(await generateDrafts(tenant, 2)).toMatchObject({ uses_model: false, message: '2 outlines added to the pool' });
  await generateDrafts(tenant, 1);

  const outlines = await poolOf(tenant);
  expect(outlines.map(({ title }) => title).sort()).toEqual([
    'Checkups and cleanings: how to get started',
    'Children’s dentistry: what to expect',
    'Is fluoride safe?',
  ]);
  const covers = await Promise.all(outlines.map(async ({ image_url }) => (await fetch(image_url)).text()));
  expect(new Set(covers).size).toBe(3);
  expect(outlines[0].is_outline).toBe(true);
  expect(outlines[0].content).toMatch(/Keywords: family dentist.*<h2>.*Call to action/);

  const params = { article_id: outlines[0].id };
  expect((await tenant.admin.send('PATCH articles/{article_id}/queue', { params })).status).toBe(409);
  await tenant.admin.call('PATCH articles/{article_id}/edit', { params, body: { content: 'Written at last.' } });
  expect((await tenant.admin.send('PATCH articles/{article_id}/queue', { params })).status).toBe(200);
});

test('an outline fills an empty body and never replaces written text', async () => {
  const tenant = await newTenant();
  const { admin, addItem } = tenant;
  const written = await addItem({ content: 'My own words [check this]' });
  const refused = await admin.call(REWRITE, { params: { article_id: written.id } });
  expect(refused).toMatchObject({ status: 'failed', code: 'no_model' });
  expect(refused).not.toHaveProperty('new_content');
  expect((await readArticle(tenant, written.id)).version).toBe(1);

  const event = await admin.call('POST events/{event_id}/generate-description', {
    params: { event_id: (await addItem({ type: 'events' })).id },
  });
  expect(event).toMatchObject({ is_outline: true, message: 'No model is set, so this is an outline for a writer' });

  const pages = [{ title: 'Done', content: 'Finished prose.' }, { title: 'Empty' }];
  const guide = await admin.call('POST specialty_guides/{guide_id}/generate-all-pages-content', {
    params: { guide_id: (await addItem({ type: 'specialty_guides', pages })).id },
  });
  expect(guide.pages).toMatchObject([
    { content: '<p>Finished prose.</p>' },
    { content: expect.stringContaining('<h2>') },
  ]);
});

test('outlines, their covers and guide templates are in the company’s language', async () => {
  const tenant = await newTenant({ language: 'es', profile: { services: ['Pan dulce'] } });
  await generateDrafts(tenant, 1);
  const [outline] = await poolOf(tenant);
  expect(outline).toMatchObject({
    title: 'Pan dulce: cómo empezar',
    image_description: expect.stringMatching(/^Ilustración/),
  });
  expect(outline.content).toMatch(/^<p>\[Esquema.*<h2>Antes de empezar<\/h2>.*Llamada a la acción/);
  const body = { company_name: tenant.company_name, title: 'Pan', template: 'complete_guide' };
  expect(JSON.stringify(await tenant.admin.call('POST specialty_guides/template', { body }))).toContain('Lo básico');
});
