import { msg } from '../../../../api/messages.ts';

/** What a spreadsheet says of a subscription. In English, each word is the status itself. */
export const SUBSCRIPTION_WORDS = {
  pending: msg('pending'),
  subscribed: msg('subscribed'),
  unsubscribed: msg('unsubscribed'),
  bounced: msg('bounced'),
};
