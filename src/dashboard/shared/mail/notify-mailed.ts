import { navigate } from 'wouter/use-browser-location';
import { t } from '../../data/language.ts';
import { useSession } from '../../data/session.ts';
import { notify, warn } from '../../ui/feedback/toast.tsx';

/** Never says that something was mailed when it only reached the outbox. */
export function notifyMailed(
  what: 'link' | 'test' | 'invitation' | 'review link',
  to: string,
  { mail_is_set_up }: { mail_is_set_up: boolean },
): void {
  const [sent, kept] =
    what === 'link'
      ? [t('The link is on its way to {to}.', { to }), t('Mail is not set up, so the link only reached the outbox.')]
      : what === 'test'
        ? [t('The test is on its way to {to}.', { to }), t('Mail is not set up, so the test only reached the outbox.')]
        : [`The ${what} is on its way to ${to}.`, `Mail is not set up, so the ${what} only reached the outbox.`];
  if (mail_is_set_up) notify(sent);
  else if (useSession.getState().user?.is_owner) {
    warn(kept, { label: 'Open it', run: () => navigate('/admin/system/outbox') });
  } else warn(`${kept} ${t('The owner finds it under System.')}`);
}
