import { AUDIENCE_STEPS } from './audience.ts';
import { BASICS, COMPANY_STEPS } from './company.ts';
import { CONTENT_STEPS } from './content.ts';
import type { Step } from './step.ts';

/** The whole intake. The forms, the list of steps and the review are all drawn from it. */
export const STEPS: [Step, ...Step[]] = [BASICS, ...COMPANY_STEPS, ...AUDIENCE_STEPS, ...CONTENT_STEPS];

export const REVIEW = { path: 'review', title: 'Review' };

export function stepAddress({ path }: Pick<Step, 'path'>): string {
  return `/admin/intake/${path}`;
}

export function addressAfter(step: Step): string {
  return stepAddress(STEPS[STEPS.indexOf(step) + 1] ?? REVIEW);
}
