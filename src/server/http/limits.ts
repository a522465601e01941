import { HOUR, MINUTE } from '../platform/clock.ts';
import type { Rate } from './throttle.ts';

export const MEGABYTE = 1024 * 1024;

export const MAX_BODY_MB = 4;
/** For calls that anyone can make: parsing megabytes of brackets takes a second. */
export const MAX_PUBLIC_BODY_KB = 64;
/** What a mail provider posts about bounces. SendGrid's batches reach 768 KB. */
export const MAX_NOTICE_MB = 1;
export const MAX_UPLOAD_MB = 25;
/** Of a blog's export, which is streamed to storage. */
export const MAX_BLOG_MB = 500;
export const MAX_IMPORTED_POSTS = 20_000;
/** The largest guide has about 40,000. */
export const MAX_BODY_VALUES = 50_000;
/** Of an xlsx import. */
export const MAX_UNPACKED_MB = 256;
export const MAX_WORKBOOK_PARTS = 5000;
export const MAX_SHEET_CELLS = 25_000_000;
/** Of a spreadsheet of companies. */
export const MAX_IMPORTED_COMPANIES = 500;
export const MAX_COMPANY_COLUMNS = 100;
/** From one address to one company. More are answered as usual, and not counted. */
export const MAX_VIEWS_A_MINUTE = 120;
/** For each partner. */
export const MAX_WEBHOOKS = 500;
/** For each person. */
export const MAX_API_KEYS = 100;
export const MAX_REDIRECTS = 50_000;
/** Of one network, for each company. */
export const MAX_SOCIAL_ACCOUNTS = 100;
/** On one item: internal ones, and as many again with the client. */
export const MAX_COMMENTS = 1000;

export const RATES = {
  /** Per account and IP address together, so that a stranger's guesses never lock the owner out. */
  wrongPasswords: { name: 'wrong passwords', max: 10, per: 15 * MINUTE },
  /** High enough for an office that shares one address. */
  wrongPasswordsFromNetwork: { name: 'wrong passwords from network', max: 100, per: 15 * MINUTE },
  /** Per account, from anywhere. Only someone who has the password or a reset link gets this far. */
  wrongCodes: { name: 'wrong codes', max: 10, per: HOUR },
  /** High enough for a room in which everyone signs up at once. */
  visitorFormsFromNetwork: { name: 'visitor forms from network', max: 100, per: HOUR },
  enquiries: { name: 'enquiries', max: 5, per: HOUR },
  signUps: { name: 'sign-ups', max: 20, per: HOUR },
  downloads: { name: 'downloads', max: 60, per: HOUR },
  mailsToAddress: { name: 'mails to address', max: 5, per: HOUR },
  mailsFromNetwork: { name: 'mails from network', max: 100, per: HOUR },
  /** For each person, edits included. */
  comments: { name: 'comments', max: 300, per: HOUR },
  invitations: { name: 'invitations', max: 200, per: HOUR },
  /** Each test spends the install's quota, and on X its money. */
  connectionTests: { name: 'connection tests', max: 20, per: HOUR },
  /** Each sends a request to an address that the caller chose. */
  siteChecks: { name: 'site checks', max: 120, per: HOUR },
  senderChecks: { name: 'sender checks', max: 120, per: HOUR },
  webhookTests: { name: 'webhook tests', max: 120, per: HOUR },
} satisfies Record<string, Rate>;
