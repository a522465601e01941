import { DateTime } from 'luxon';
import { CONTENT_TYPES } from '../../../api/content-types.ts';
import { NETWORKS } from '../../../api/networks.ts';
import { dataExported } from '../../http/downloads.ts';
import {
  accessEnded,
  accessGranted,
  adminInvited,
  adminRemoved,
  clientInvited,
  invitationAccepted,
  limitsChanged,
  twoFactorChanged,
  twoFactorRequired,
} from '../accounts/index.ts';
import { keyMade, keyRevoked } from '../api-keys/index.ts';
import { itemAssigned, reviewChanged } from '../assignments/index.ts';
import { leadCreated, leadErased, leadUpdated, offerClaimed, offerRedeemed, unsubscribed } from '../audience/index.ts';
import { commentAdded, commentDeleted, type ThreadEvent, threadResolved } from '../comments/index.ts';
import {
  agencyColorChanged,
  agencyLogoChanged,
  agencyRenamed,
  companyChanged,
  companyCreated,
  companyDeleted,
} from '../companies/index.ts';
import {
  changesRequested,
  type ItemEvent,
  itemApproved,
  itemCopied,
  itemCreated,
  itemDeleted,
  itemEdited,
  itemHeld,
  itemMoved,
  itemReordered,
  itemRescheduled,
  itemResumed,
} from '../content/index.ts';
import { enquiryCreated } from '../enquiries/index.ts';
import { importStarted, importUndone } from '../imports/index.ts';
import { commentaryChanged } from '../insights/index.ts';
import { newsletterOrdered, newsletterReported, sequenceSwitched } from '../newsletter/index.ts';
import { senderAllowed, senderChosen, senderRefused } from '../senders/index.ts';
import { homeVerified } from '../sites/index.ts';
import {
  CONNECTIONS_PATH,
  connectionChanged,
  ownPostFailed,
  postFailed,
  socialPostChanged,
  socialPostJudged,
} from '../social/index.ts';
import { webhookChanged } from '../webhooks/index.ts';
import { type Line, line, type Names } from './line.ts';

const item = ({ type, title }: ItemEvent): string => `the ${CONTENT_TYPES[type].singular.toLowerCase()} “${title}”`;

const toSender = { path: '/admin/newsletter/address' };

const audience = ({ forClient }: ThreadEvent): string => (forClient ? 'a client' : 'an internal');

function moved(event: ItemEvent): string {
  if (event.status === 'pool') return `returned ${item(event)} to the pool`;
  return `${{ queue: 'queued', stream: 'published', archived: 'archived' }[event.status]} ${item(event)}`;
}

function limits({ isLimited, isWriter }: { isLimited: boolean; isWriter: boolean }): string {
  return `${isWriter ? 'a writer' : 'an admin'} for ${isLimited ? 'chosen companies' : 'every company'}`;
}

const titled = ({ title }: Names): string => (title ? `“${title}”` : 'an item');

const monthNamed = (month: string): string => DateTime.fromISO(month, { locale: 'en' }).toFormat('LLLL y');

const REVIEW_DEEDS = { asked: 'asked for a review of', passed: 'passed the review of', returned: 'sent back' };

const EXPORTS = {
  leads: 'the leads',
  attendees: 'a list of attendees',
  enquiries: 'the enquiries',
  subscribers: 'the subscribers',
  company: 'the whole company, with its contacts',
};

const WEBHOOK_DEEDS = {
  added: 'added a',
  changed: 'changed the',
  rolled: 'made a new secret for the',
  deleted: 'deleted the',
};

const POST_DEEDS = {
  added: (post: string) => `drafted ${post}`,
  edited: (post: string) => `edited ${post}`,
  scheduled: (post: string) => `scheduled ${post}`,
  moved: (post: string) => `changed the time for ${post}`,
  overridden: (post: string) => `let ${post} go without the client’s approval`,
  unscheduled: (post: string) => `made ${post} a draft again`,
  released: (post: string) => `released ${post}`,
  held: (post: string) => `held ${post} back`,
  deleted: (post: string) => `deleted ${post}`,
};

const toPosts = { path: '/admin/posts' };
const toPeople = { path: ({ peoplePath }: Names) => peoplePath };
const toKeys = { path: '/admin/integrations/keys' };

/** The events that the log shows, one line each. Readers are never named, so erasing one leaves nothing here. */
export const LINES: Line[] = [
  line(importStarted, 'content', () => 'started the import of a blog'),
  line(importUndone, 'content', () => 'undid the import of a blog'),
  line(itemCreated, 'content', (event) => `added ${item(event)}`),
  line(
    itemEdited,
    'content',
    (event) => `edited ${item(event)}${event.status === 'stream' ? ' while it was live' : ''}`,
    { folds: true },
  ),
  line(itemCopied, 'content', (event) => `copied ${item(event)} to another company`),
  line(itemDeleted, 'content', (event) => `deleted ${item(event)}`),
  line(
    commentaryChanged,
    'content',
    ({ month, isRemoved }) => `${isRemoved ? 'removed' : 'wrote'} the commentary on ${monthNamed(month)}`,
    { path: '/admin/results' },
  ),

  line(itemMoved, 'publishing', moved),
  line(itemRescheduled, 'publishing', (event) => `changed the date for ${item(event)}`),
  line(itemReordered, 'publishing', (event) => `moved ${item(event)} within the queue`, { folds: true }),
  line(itemHeld, 'publishing', (event) => `paused ${item(event)} in the queue`),
  line(itemResumed, 'publishing', (event) => `resumed ${item(event)} in the queue`),
  line(
    postFailed,
    'publishing',
    ({ network }, { title }) => `could not post ${title ? `“${title}”` : 'an item'} to ${NETWORKS[network].label}`,
  ),
  line(
    ownPostFailed,
    'publishing',
    ({ network, title }) => `could not post “${title}” to ${NETWORKS[network].label}`,
    toPosts,
  ),
  line(socialPostChanged, 'publishing', ({ deed, title }) => POST_DEEDS[deed](`the social post “${title}”`), toPosts),
  line(
    newsletterOrdered,
    'publishing',
    ({ subject, isLater }) => `${isLater ? 'scheduled' : 'sent'} the newsletter “${subject}”`,
    { path: '/admin/newsletter' },
  ),
  line(
    sequenceSwitched,
    'publishing',
    ({ name, isOn }) => (isOn ? `switched on the sequence “${name}”` : `switched off the sequence “${name}”`),
    { path: '/admin/newsletter/sequences' },
  ),

  line(itemAssigned, 'review', (_, names) => `assigned ${titled(names)} to ${names.person}`),
  line(reviewChanged, 'review', ({ state }, names) => `${REVIEW_DEEDS[state]} ${titled(names)}`),
  line(itemApproved, 'review', (event) => `approved ${item(event)}`),
  line(changesRequested, 'review', (event) => `asked for changes to ${item(event)}`),
  line(
    socialPostJudged,
    'review',
    ({ isApproved, title }) => `${isApproved ? 'approved' : 'asked for changes to'} the social post “${title}”`,
    toPosts,
  ),
  line(commentAdded, 'review', (event) => `wrote in ${audience(event)} thread on “${event.title}”`),
  line(commentDeleted, 'review', ({ title }) => `deleted a comment on “${title}”`),
  line(
    threadResolved,
    'review',
    (event) => `${event.isResolved ? 'resolved' : 'reopened'} ${audience(event)} thread on “${event.title}”`,
  ),

  line(leadCreated, 'audience', () => 'became a lead'),
  line(leadUpdated, 'audience', () => 'changed the status or value of a lead'),
  line(leadErased, 'audience', () => 'erased a lead'),
  line(enquiryCreated, 'audience', () => 'sent an enquiry'),
  line(offerClaimed, 'audience', () => 'claimed an offer'),
  line(offerRedeemed, 'audience', () => 'redeemed an offer’s code'),
  line(newsletterReported, 'audience', ({ subject }) => `received a spam complaint about the newsletter “${subject}”`, {
    path: '/admin/newsletter',
  }),
  line(unsubscribed, 'audience', () => 'ended a subscription to the newsletter', {
    path: '/admin/newsletter/subscribers',
  }),

  line(dataExported, 'exports', ({ what }) => `exported ${EXPORTS[what]}`),

  line(adminInvited, 'access', (event, { person }) => `invited ${person} as ${limits(event)}`, toPeople),
  line(limitsChanged, 'access', (event, { person }) => `made ${person} ${limits(event)}`, toPeople),
  line(adminRemoved, 'access', (_, { person }) => `removed ${person} from the team`, toPeople),
  line(clientInvited, 'access', (_, { person }) => `invited ${person} as a client`, toPeople),
  line(invitationAccepted, 'access', () => 'accepted the invitation', toPeople),
  line(accessGranted, 'access', (_, { person }) => `gave ${person} access`, toPeople),
  line(accessEnded, 'access', (_, { person }) => `ended the access of ${person}`, toPeople),
  line(
    twoFactorChanged,
    'access',
    ({ isOn }, { person, isSelf }) =>
      `turned two-factor sign-in ${isOn ? 'on' : 'off'} for ${isSelf ? 'their own account' : person}`,
    toPeople,
  ),
  line(
    twoFactorRequired,
    'access',
    ({ isRequired }) => `${isRequired ? 'required' : 'stopped requiring'} two-factor sign-in of the team`,
    toPeople,
  ),
  line(keyMade, 'access', (_, { key }) => `made ${key}`, toKeys),
  line(keyRevoked, 'access', (_, { key }) => `revoked ${key}`, toKeys),
  line(webhookChanged, 'access', ({ deed, host }) => `${WEBHOOK_DEEDS[deed]} webhook to ${host}`, {
    path: '/admin/integrations',
  }),

  line(companyCreated, 'settings', () => 'onboarded the company', { path: '/admin/settings' }),
  line(companyChanged, 'settings', () => 'changed the profile or settings', {
    path: '/admin/settings',
    folds: true,
  }),
  line(companyDeleted, 'settings', ({ name }) => (name ? `deleted the company ${name}` : 'deleted a company')),
  line(homeVerified, 'settings', ({ url }) => `verified the stream’s home at ${url}`, { path: '/admin/website' }),
  line(
    connectionChanged,
    'settings',
    ({ network, isConnected }) => `${isConnected ? 'connected' : 'disconnected'} ${NETWORKS[network].label}`,
    { path: CONNECTIONS_PATH },
  ),
  line(
    senderChosen,
    'settings',
    ({ address }) => (address ? `chose ${address} as the sender` : 'went back to the usual sender'),
    toSender,
  ),
  line(senderAllowed, 'settings', ({ domain }) => `allowed mail from ${domain}`, toSender),
  line(senderRefused, 'settings', ({ domain }) => `disallowed mail from ${domain}`, toSender),
  line(agencyRenamed, 'settings', ({ name }) => `renamed the agency to ${name}`),
  line(agencyColorChanged, 'settings', ({ isRemoved }) => `${isRemoved ? 'removed' : 'changed'} the agency’s colour`),
  line(agencyLogoChanged, 'settings', ({ isRemoved }) => `${isRemoved ? 'removed' : 'changed'} the agency’s logo`),
];
