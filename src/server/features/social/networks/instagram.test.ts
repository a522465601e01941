import { expect, test } from 'vitest';
import { fakes } from '../../../../../tests/fakes/networks/index.ts';
import { instagram, instagramError } from '../../../../../tests/fakes/networks/instagram.ts';
import { pictureFile } from '../../../../../tests/support/inputs/pictures.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';
import { composing } from '../../../../../tests/support/tenants/social-posts.ts';

const ALL_LOOK_UPS = [1, 4, 15];

async function instagramTenant() {
  const tenant = await socialTenant(['instagram']);
  async function pictured(fields = {}, size = {}) {
    const item = await tenant.publish(fields);
    const input = { params: { article_id: item.id }, form: { image_file: await pictureFile(size) } };
    await tenant.admin.call('PATCH articles/{article_id}/upload-image', input);
    return item;
  }
  const statusOf = async (item) => (await tenant.postsOf(item)).instagram.status;
  return { ...tenant, pictured, statusOf, share: (item) => tenant.post('instagram', item) };
}

test('posts an item’s picture cropped to Instagram’s rules, and takes it down', async () => {
  const { pictured, share, unpost, publish } = await instagramTenant();
  instagram.options.deniesContainers = 1;
  const tall = await pictured({ title: 'Rye & <spelt>', description: 'Today #bread' }, { width: 200, height: 900 });
  expect(await share(tall)).toMatchObject({ status: 'posted', url: expect.stringContaining('/p/') });
  expect((await share(await pictured({ title: 'Wide' }, { width: 1600, height: 100 }))).status).toBe('posted');
  expect(instagram.posts).toMatchObject([
    { pictures: [{ width: 1080, height: 566 }] },
    { text: 'Rye & <spelt>\n\nToday #bread', pictures: [{ width: 1080, height: 1350 }] },
  ]);
  expect((await unpost('instagram', tall)).status).toBe('removed');
  expect(instagram.posts).toHaveLength(1);

  expect(JSON.stringify(await share(await publish({ title: 'Bare' })))).toContain('needs a picture');
  const tags = Array.from({ length: 31 }, (_, index) => `#tag${index}`).join(' ');
  expect((await share(await pictured({ title: 'Tags', captions: { instagram: tags } }))).detail).toContain(
    '31 hashtags',
  );
  expect(instagram.postRequests()).toHaveLength(2);
});

test('whatever becomes of the request to publish, one post results, with nobody asked', async () => {
  const { pictured, share, statusOf, wait, news } = await instagramTenant();
  const faults = ['drop', 'lose', { stored: instagramError(2207051, 4) }, instagramError(2207008, 24)];
  for (const [index, fault] of faults.entries()) {
    const item = await pictured({ title: 'The same words' });
    instagram.faults.push(fault);
    expect((await share(item)).status).not.toBe('posted');
    await wait(...ALL_LOOK_UPS, 1);
    expect(await statusOf(item)).toBe('posted');
    expect(instagram.posts).toHaveLength(index + 1);
  }
  expect(await news()).toEqual([]);
});

test('a container that was published settles the doubt, though no list shows the post', async () => {
  const { pictured, share, statusOf, wait } = await instagramTenant();
  const item = await pictured();
  instagram.faults.push('drop');
  instagram.options.lagging = true;
  await share(item);
  await wait(...ALL_LOOK_UPS, 1);
  expect(await statusOf(item)).toBe('posted');
  expect(instagram.postRequests()).toHaveLength(1);
});

test('waits for the daily cap and for a picture that was not fetched, and stops at what a person must mend', async () => {
  const { pictured, share, statusOf, wait, check } = await instagramTenant();
  const item = await pictured();
  instagram.options.quota = 0;
  expect(await share(item)).toMatchObject({ status: 'waiting', problem: expect.stringContaining('24 hours') });
  expect(instagram.requests.filter(({ method }) => method === 'POST')).toEqual([]);

  instagram.options = { onOther: ({ method }) => (method === 'POST' ? instagramError(2207052) : undefined) };
  await wait(6 * 60);
  expect(await statusOf(item)).toBe('waiting');
  instagram.options = {};
  await wait(5);
  expect(await statusOf(item)).toBe('posted');

  const second = await pictured({ title: 'Second' });
  instagram.faults.push(instagramError(2207050, 25));
  expect(await share(second)).toMatchObject({ status: 'failed', problem: expect.stringContaining('restricted') });
  expect((await check()).instagram.status).toBe('connected');
  fakes.facebook.options.declined = 'instagram_content_publish';
  expect(await share(second)).toMatchObject({ status: 'failed', remedy: 'reconnect' });
});

test('the page of links shows what was posted first, and only what is public', async () => {
  const tenant = await instagramTenant();
  const { admin, company, company_name, server, pictured, share, publish, addItem, wait } = tenant;
  const [rye, gone] = [await pictured({ title: 'Rye <b>' }), await pictured({ title: 'Gone' })];
  await share(rye);
  await share(gone);
  const { draft, act, sent } = composing(tenant);
  const upload = { params: { company_name }, form: { image_file: await pictureFile() } };
  const pictures = [{ id: (await admin.call('POST social_posts/pictures', upload)).id }];
  for (const text of ['Our menu: https://shop.example.com/menu\n#bread', 'Order at shop.example.com/order today']) {
    await wait(1);
    await sent(await act('schedule', await draft({ text, pictures }), { scheduled_at: null }));
  }
  await publish({ title: 'Never posted' });
  await addItem({ title: 'A draft' });
  await admin.call('PATCH articles/{article_id}/archive', { params: { article_id: gone.id } });

  const page = await (await fetch(`${server.url}/links/${company.slug}`)).text();
  expect(Array.from(page.matchAll(/<span dir="auto">(.*?)</g), ([, title]) => title)).toEqual([
    'Order at shop.example.com/order today',
    'Our menu',
    'Rye &lt;b&gt;',
    'Never posted',
  ]);
  expect(page).toContain(`href="${rye.url}?utm_source=instagram&amp;utm_medium=social`);
  expect(page).toContain('href="https://shop.example.com/order"');
  expect((await fetch(`${server.url}/links/nobody%00`)).status).toBe(404);
});
