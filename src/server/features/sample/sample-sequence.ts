import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { addLetter, createSequence } from '../newsletter/index.ts';
import { CLIENT } from './harbor-dental.ts';

const FICTIONAL = '<p>Harbor Dental is a fictional practice, and this is a sample letter.</p>';

const LETTERS: [delay_days: number, subject: string, text: string][] = [
  [0, 'Welcome to Harbor Dental', 'Thank you for subscribing. We write about twice a month, and keep it short.'],
  [
    3,
    'What a first visit is like',
    'It takes an hour. We look, we explain what we see, and you decide what comes next.',
  ],
  [
    10,
    'Is it time for a check-up?',
    'If it has been more than six months, reply to this letter and we will find a time.',
  ],
];

/** It is left off, so that nobody who tries the stream is mailed. */
export async function addSampleSequence(platform: Platform, company: Company): Promise<void> {
  const sequence = await createSequence(platform, company, { name: 'Welcome', trigger: 'subscribed' });
  for (const [delay_days, subject, text] of LETTERS) {
    const content = `<p>Hello {{first_name|there}},</p><p>${text}</p>${FICTIONAL}`;
    await addLetter(platform, { company, sequence }, { delay_days, subject, content }, CLIENT.name);
  }
}
