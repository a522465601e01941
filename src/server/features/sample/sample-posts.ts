import { DateTime } from 'luxon';
import { newId } from '../../platform/ids.ts';
import type { ProcessedImage } from '../../platform/images/process-image.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { addPicture, draftPost } from '../social/index.ts';

/** Drafts only: the sample has no social account, and a fictional practice must post nowhere. */
export async function addSamplePosts(
  platform: Platform,
  company: Company,
  picture: { image: ProcessedImage; alt: string },
): Promise<void> {
  const nextMonday = DateTime.fromJSDate(platform.clock.now(), { zone: company.timeZone })
    .startOf('week')
    .plus({ weeks: 1 });
  const { id } = await addPicture(platform, company.id, picture.image);
  const drafts = [
    {
      text: 'We are closed this Friday for a training day, and back on Monday at eight. If a tooth cannot wait, call us as usual. (A fictional sample.)',
      texts: { twitter: 'Closed this Friday for training, back on Monday at eight. (A fictional sample.)' },
      scheduled_at: nextMonday.set({ hour: 12 }).toISO(),
    },
    {
      text: 'The waiting room has a new picture on its wall. Tell us what you see in it. (A fictional sample.)',
      pictures: [{ id, alt: picture.alt }],
      scheduled_at: nextMonday.plus({ days: 2 }).set({ hour: 17, minute: 30 }).toISO(),
    },
  ];
  for (const draft of drafts) await draftPost(platform, company, { id: newId(), userId: null }, draft);
}
