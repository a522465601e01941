import { msg } from '../../../api/messages.ts';

/** As the API numbers them. */
export const WEEKDAYS = [
  msg('Monday'),
  msg('Tuesday'),
  msg('Wednesday'),
  msg('Thursday'),
  msg('Friday'),
  msg('Saturday'),
  msg('Sunday'),
].map((name, index) => ({
  number: index + 1,
  name,
  short: name.slice(0, 3),
}));
