import { type Download, defineDownload } from '../../../http/downloads.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companyOf } from '../../companies/index.ts';
import { commentSheet } from './comments.ts';
import { companyEntries, imageEntries, redirectSheet } from './company.ts';
import { indexPage, readme } from './contents.ts';
import { enquiryEntries } from './enquiries.ts';
import { itemEntries } from './items.ts';
import { newsletterEntries } from './newsletters.ts';
import { offerClaimSheet } from './offers.ts';
import {
  activitySheet,
  attendeeSheet,
  claimSheet,
  clickSheet,
  clientSheet,
  contactSheet,
  noteSheet,
} from './people.ts';
import { commentarySheet, postSheet, pressSheet, viewSheet } from './results.ts';
import { sequenceEntries } from './sequences.ts';
import { socialPostEntries } from './social-posts.ts';
import { type Entries, zipOf } from './zip.ts';

const SINGLE_FILES = [
  readme,
  indexPage,
  contactSheet,
  claimSheet,
  activitySheet,
  clickSheet,
  noteSheet,
  attendeeSheet,
  offerClaimSheet,
  clientSheet,
  postSheet,
  viewSheet,
  pressSheet,
  commentarySheet,
  redirectSheet,
  commentSheet,
];

export async function* everythingOf(platform: Platform, company: Company): Entries {
  for (const file of SINGLE_FILES) yield file(platform, company);
  yield* companyEntries(platform, company);
  yield* enquiryEntries(platform, company);
  yield* itemEntries(platform, company);
  yield* newsletterEntries(platform, company);
  yield* sequenceEntries(platform, company);
  yield* socialPostEntries(platform, company);
  yield* imageEntries(platform, company);
  // Throws if the company was deleted during the export, which would have silently truncated it.
  await companyOf(platform, { companyId: company.id });
}

export const companyExport: Download<{ companyId: string }> = defineDownload('company', async (platform, claims) => {
  const company = await companyOf(platform, claims);
  const now = platform.clock.now();
  const filename = `${company.slug}-${now.toISOString().slice(0, 10)}.zip`;
  return { filename, type: 'application/zip', stream: zipOf(everythingOf(platform, company), now) };
});
