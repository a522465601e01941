import { invalidField } from '../../http/errors.ts';
import type { EventType } from '../../platform/events/events.ts';
import { leadCreated, leadUpdated, offerClaimed, offerRedeemed, unsubscribed } from '../audience/index.ts';
import { itemApproved, itemMoved } from '../content/index.ts';
import { enquiryCreated, enquiryWithId } from '../enquiries/index.ts';
import { ownPostFailed, postFailed } from '../social/index.ts';
import { type Happening, itemOf, leadOf, offerClaimOf, subscriberOf } from './payloads.ts';
import { SAMPLES } from './samples.ts';

interface Entry<Data extends object, Payload extends object> {
  /** Receivers rely on it, so it must never change. */
  name: string;
  description: string;
  /** The event of the log that it follows from, and which of those count. */
  from: EventType<Data>;
  when?(data: Data): boolean;
  /** Sent beside `company`. If a part is undefined, because its record has gone, nothing is sent. */
  payload(happening: Happening<Data>): Promise<{ [Part in keyof Payload]: Payload[Part] | undefined }>;
  /** For the test button and the manual. */
  sample: Payload;
}

export type WebhookEvent = Entry<object, object>;

function entry<Data extends object, Payload extends object>(definition: Entry<Data, Payload>): WebhookEvent {
  return definition;
}

/** All that a webhook can ask for. After a change, `npm run openapi` rewrites docs/webhook-events.md. */
export const CATALOGUE = [
  entry({
    name: 'enquiry.created',
    description: 'Someone sent an enquiry through a form.',
    from: enquiryCreated,
    payload: async (event) => ({
      enquiry: await enquiryWithId(event.platform, event.data.enquiryId),
      lead: await leadOf(event),
    }),
    sample: { enquiry: SAMPLES.enquiry, lead: SAMPLES.lead },
  }),
  entry({
    name: 'lead.created',
    description: 'Someone became a lead: they enquired, registered, signed in or confirmed a subscription.',
    from: leadCreated,
    payload: async (event) => ({ lead: await leadOf(event) }),
    sample: { lead: SAMPLES.lead },
  }),
  entry({
    name: 'lead.updated',
    description: 'A lead was marked as new, contacted, won or lost, or their value was changed.',
    from: leadUpdated,
    payload: async (event) => ({ lead: await leadOf(event) }),
    sample: { lead: SAMPLES.wonLead },
  }),
  entry({
    name: 'offer.claimed',
    description: 'Someone got their code for an offer.',
    from: offerClaimed,
    payload: async (event) => ({ claim: await offerClaimOf(event) }),
    sample: { claim: SAMPLES.offerClaim },
  }),
  entry({
    name: 'offer.redeemed',
    description: 'A code was marked as redeemed.',
    from: offerRedeemed,
    payload: async (event) => ({ claim: await offerClaimOf(event) }),
    sample: { claim: SAMPLES.redeemedClaim },
  }),
  entry({
    name: 'subscriber.unsubscribed',
    description: 'Someone left the newsletter, by themselves, through staff or by an imported list.',
    from: unsubscribed,
    payload: async (event) => ({ subscriber: await subscriberOf(event) }),
    sample: { subscriber: SAMPLES.subscriber },
  }),
  entry({
    name: 'item.published',
    description: 'An item went live, by hand or from the queue.',
    from: itemMoved,
    when: ({ status }) => status === 'stream',
    payload: async (event) => ({ item: await itemOf(event) }),
    sample: { item: SAMPLES.liveItem },
  }),
  entry({
    name: 'item.approved',
    description: 'The client approved a queued item.',
    from: itemApproved,
    payload: async (event) => ({ item: await itemOf(event), approved_version: event.data.version }),
    sample: { item: SAMPLES.queuedItem, approved_version: 3 },
  }),
  entry({
    name: 'post.failed',
    description: 'An item’s post did not reach one of its accounts, and will not be tried again by itself.',
    from: postFailed,
    payload: async (event) => ({
      item: await itemOf(event),
      post: { network: event.data.network, account_name: event.data.accountName, problem: event.data.problem },
    }),
    sample: { item: SAMPLES.liveItem, post: SAMPLES.failedPost },
  }),
  entry({
    name: 'social_post.failed',
    description: 'A post of its own did not reach one of its accounts, and will not be tried again by itself.',
    from: ownPostFailed,
    payload: async ({ data: { composedId, title, network, accountName, problem } }) => ({
      social_post: { id: composedId, title },
      post: { network, account_name: accountName, problem },
    }),
    sample: { social_post: { id: SAMPLES.liveItem.id, title: 'We are closed on Monday' }, post: SAMPLES.failedPost },
  }),
];

/** `field` is where the request named it. */
export function eventNamed(name: string, field: string): WebhookEvent {
  const found = CATALOGUE.find((event) => event.name === name);
  if (found) return found;
  throw invalidField(
    field,
    `There is no event “${name}”. Choose from: ${CATALOGUE.map(({ name }) => name).join(', ')}.`,
  );
}
