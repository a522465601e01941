import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { rich } from '../../src/api/rich.ts';
import { useVisitor } from '../visitor-context.ts';
import { useT } from '../words.ts';
import { Ask, LOOKS, Problem } from './ask.tsx';
import { OutsideLink } from './link.tsx';

export function SignUp({ item }: { item: Teaser }): ReactNode {
  const t = useT();
  const { attendance, attendanceFailed, signedIn, unverified } = useVisitor();
  const { signed_up, seats_left, join_url, mail_is_set_up } = attendance ?? {};
  // It may run over its time, so attendees keep the link.
  const join = join_url && (
    <OutsideLink {...LOOKS.primary} href={join_url}>
      <span>{t('Join online')}</span>
    </OutsideLink>
  );
  if (item.has_ended) return join && <div className="actions">{join}</div>;
  if (attendanceFailed) {
    return (
      <div className="actions" part="actions">
        <p className="problem" role="alert">
          {signedIn ? t('We could not check your place.') : t('We could not check the places left.')}
        </p>
        <Ask to="check" look="outlined">
          {t('Try again')}
        </Ask>
        <Problem of={['check']} />
      </div>
    );
  }

  const seats =
    seats_left === 0
      ? t('Fully booked')
      : seats_left && t('{count, plural, one {# place left} other {# places left}}', { count: seats_left });
  return (
    <div className="actions" part="actions">
      {join}
      {signed_up ? (
        <Ask to="withdraw" look="outlined">
          {t('Cancel my place')}
        </Ask>
      ) : (
        seats_left !== 0 && <Ask to="attend">{t('Sign up')}</Ask>
      )}
      <p role="status">
        {signed_up
          ? mail_is_set_up
            ? t('You are signed up. Details follow by email.')
            : t('You are signed up.')
          : seats}
      </p>
      {!signed_up && (!signedIn || (unverified && seats_left === 0)) && (
        <p className="returning">
          {t('Already signed up?')}{' '}
          <Ask to={signedIn ? 'account' : 'sign-in'} look="plain">
            {t('Find my place')}
          </Ask>
        </p>
      )}
      <Problem of={['attend', 'withdraw']} />
    </div>
  );
}

export function Download(): ReactNode {
  const t = useT();
  const { downloadLink } = useVisitor();
  return (
    <div className="actions" part="actions">
      <Ask to="download">{t('Download the PDF')}</Ask>
      <p role="status">
        {downloadLink &&
          rich(t, 'If the download does not start, <a>use this link</a>.', {
            a: (words) => <OutsideLink href={downloadLink}>{words}</OutsideLink>,
          })}
      </p>
      <Problem of={['download']} />
    </div>
  );
}
