import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { useNewsletterHome, useNewsletterSettings } from './use-newsletter.ts';

/** What would keep a newsletter from reaching anyone. A sequence needs no subscribers yet. */
export function Readiness({ forSequence = false }: { forSequence?: boolean }): ReactNode {
  const home = useNewsletterHome();
  const { data } = useNewsletterSettings();
  if (!data) return null;
  return (
    <>
      {!data.mail_is_set_up && (
        <Notice tone="warning">
          {t('No mail server is set, so mail only reaches this server’s outbox, not your subscribers.')}
        </Notice>
      )}
      {!data.sender.postal_address && (
        <Notice tone="warning" actions={<ButtonLink href={`${home}/settings`}>{t('Add the address')}</ButtonLink>}>
          {t('A newsletter must show the company’s postal address.')}
        </Notice>
      )}
      {data.subscriber_count === 0 && !forSequence && (
        <Notice actions={<ButtonLink href={`${home}/subscribers`}>{t('Add subscribers')}</ButtonLink>}>
          {t('There are no subscribers yet. Visitors can subscribe on the stream.')}
        </Notice>
      )}
    </>
  );
}
