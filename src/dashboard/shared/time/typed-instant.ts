import { t } from '../../data/language.ts';
import { momentsAt } from './zoned-time.ts';

/** The instant that a `datetime-local` input means in `zone`. Throws a sentence for the form if there is none. */
export function typedInstant(typed: string, zone: string): string {
  const [instant] = momentsAt(typed, zone);
  if (instant) return instant;
  throw new Error(typed ? t('The clocks go forward over this time. Choose another.') : t('Enter a date and a time.'));
}
