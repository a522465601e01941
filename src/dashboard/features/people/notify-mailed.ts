import { notify, notifyError } from '../../ui/toast.tsx';

/** Never says that something was mailed when it only reached the outbox. */
export function notifyMailed(what: string, to: string, { mail_is_set_up }: { mail_is_set_up: boolean }): void {
  if (mail_is_set_up) notify(`The ${what} is on its way to ${to}.`);
  else notifyError(`Mail is not set up, so the ${what} only reached the outbox. The owner finds it under System.`);
}
