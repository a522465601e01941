import { expect } from 'vitest';
import { clock } from '../clock.ts';
import { newEnquiry } from './enquiries.ts';
import { newSequence } from './sequences.ts';
import { sharedServerWithNetworks, socialTenant } from './social.ts';
import { composing } from './social-posts.ts';
import { newAddress, newVisitor } from './visitors.ts';

/** A company in this language whose client has something on every screen. All that people typed goes through `write`. */
export async function busyClient(language: string, write: (english: string) => string) {
  clock.set('2027-03-10T14:00:00Z');
  const profile = { client_address: write('1 Quay Street'), business_phone: '030 23125 123' };
  const tenant = await socialTenant(['facebook'], { server: await sharedServerWithNetworks(), language, profile });
  const { admin, client, company_name, addItem } = tenant;
  const params = { company_name };
  const add = (title, action, fields?) => addItem({ title: write(title), action, content: write('Text'), ...fields });
  const publish = (title, fields?) => add(title, 'publish_to_stream', fields);

  await tenant.post('facebook', await publish('Spring news'));
  const event = await publish('Open day', { type: 'events', date_and_time: '2099-01-14T17:00:00Z' });
  const offer = await publish('Free check', { type: 'offers', ends_at: '2099-01-14T17:00:00Z' });
  await admin.call('PATCH articles/streaming_settings/{company_name}', { params, body: { approval_required: true } });
  const queued = await add('Queued offer', 'queue', { type: 'offers' });
  const thread = { text: write('Is this right?'), for_client: true };
  await admin.call('POST items/{item_id}/threads', { params: { item_id: queued.id }, body: thread });
  const posts = composing(tenant);
  const post = await posts.act('schedule', await posts.draft({ text: write('Closed on Monday') }), {
    scheduled_at: null,
  });

  const person = { name: write('Sam'), email: newAddress() };
  const visitor = await newVisitor(tenant, { ...person, item_id: event.id });
  await visitor.call('POST stream_plugin/{event_id}/register-to-event', { params: { event_id: event.id } });
  await visitor.call('POST stream_plugin/{offer_id}/claim', { params: { offer_id: offer.id } });
  await newEnquiry(tenant, { ...person, message: write('The tap drips') });

  const reader = { company_name, email: newAddress(), tags: [write('Regular')] };
  await client.call('POST newsletter/subscribers', { body: reader });
  await client.call('PATCH newsletter/settings', { body: { company_name, digest: 'weekly' } });
  const content = `<p>${write('Dear reader')}</p><table><tr><td>${write('A cell')}</td></tr></table>`;
  const letter = { subject: write('News'), content };
  const body = { ...letter, company_name, item_ids: [event.id] };
  const sent = await client.call('POST newsletter/', { body });
  const ofSent = { params: { newsletter_id: sent.id } };
  await client.call('POST newsletter/{newsletter_id}/send', ofSent);
  await expect.poll(() => client.call('GET newsletter/{newsletter_id}', ofSent)).toMatchObject({ status: 'sent' });
  const segment = { match: 'all', rules: [{ kind: 'read', value: 'any', negated: true }] };
  const draft = await client.call('POST newsletter/', { body: { ...body, segment } });
  const sequence = await newSequence(client, company_name, [], { name: write('Welcome') });
  await sequence.addLetter(2, letter);
  const { letters } = (await sequence.change({ is_on: true })).body;

  return { ...tenant, post, sent, draft, sequence: { ...sequence, letters }, month: '2027-03' };
}
