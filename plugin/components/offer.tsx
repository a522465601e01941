import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { msg } from '../../src/api/messages.ts';
import { useVisitor } from '../visitor-context.ts';
import { useT } from '../words.ts';
import { Ask, Problem } from './ask.tsx';
import { Detail } from './details.tsx';
import { Moment } from './item-facts.tsx';

const CLOSED = {
  upcoming: msg('This offer has not started yet.'),
  gone: msg('All claimed'),
  ended: msg('This offer has ended.'),
};

/** The panel of an offer. */
export function OfferDetails({ item }: { item: Teaser }): ReactNode {
  const t = useT();
  const { date_and_time: start, ends_at: end, time_zone: zone, terms } = item;
  const { offer } = useVisitor();
  const isUpcoming = start && offer?.state === 'upcoming';
  return (
    <div className="details" part="details">
      {(isUpcoming || end) && (
        <dl>
          {isUpcoming && (
            <Detail icon="events" label={t('Starts')}>
              <Moment at={start} zone={zone} />
            </Detail>
          )}
          {end && (
            <Detail icon="offers" label={t('Ends')}>
              <Moment at={end} zone={zone} />
            </Detail>
          )}
        </dl>
      )}
      {offer?.code && (
        <p className="code" part="code" role="status">
          <small>{t('Your code')}</small> <strong translate="no">{offer.code}</strong>
        </p>
      )}
      <Claim />
      {terms && (
        <p className="disclaimer" part="terms" dir="auto">
          {terms}
        </p>
      )}
    </div>
  );
}

function Claim(): ReactNode {
  const t = useT();
  const { offer } = useVisitor();
  const { state = 'open', claimed, code, mail_is_set_up, mailedAgain } = offer ?? {};
  if (code && !mail_is_set_up) return null;
  const mailed = mailedAgain ? t('We have emailed your code again.') : t('We have emailed you your code.');
  const unmailed = t('You have claimed this offer. Give your email address when you use it.');
  return (
    <div className="actions" part="actions">
      {!claimed && state === 'open' && <Ask to="claim">{t('Claim this offer')}</Ask>}
      <p role="status">{claimed ? (mail_is_set_up ? mailed : unmailed) : state !== 'open' && t(CLOSED[state])}</p>
      {claimed && mail_is_set_up && (
        <Ask to="mail-code" look="plain">
          {t('Send it again')}
        </Ask>
      )}
      <Problem of={['claim', 'mail-code']} />
    </div>
  );
}
