import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { useDesk } from '../desk.ts';
import { Ask, LOOKS, Problem } from './ask.tsx';
import { OutsideLink } from './link.tsx';

export function SignUp({ item }: { item: Teaser }): ReactNode {
  const { signed_up, seats_left, join_url, mail_is_set_up } = useDesk().attendance ?? {};
  // One without an end time counts as over from its start, when latecomers still need the link.
  const join = join_url && (
    <OutsideLink {...LOOKS.primary} href={join_url}>
      <span>Join online</span>
    </OutsideLink>
  );
  if (item.has_ended) return join && <div className="actions">{join}</div>;

  const seats =
    seats_left === 0 ? 'Fully booked' : seats_left && `${seats_left} place${seats_left > 1 ? 's' : ''} left`;
  return (
    <div className="actions" part="actions">
      {join}
      {signed_up ? (
        <Ask to="withdraw" look="outlined">
          Cancel my place
        </Ask>
      ) : (
        seats_left !== 0 && <Ask to="attend">Sign up</Ask>
      )}
      <p role="status">
        {signed_up ? `You are signed up.${mail_is_set_up ? ' Details follow by email.' : ''}` : seats}
      </p>
      <Problem of={['attend', 'withdraw']} />
    </div>
  );
}

export function Download(): ReactNode {
  const { downloadLink } = useDesk();
  return (
    <div className="actions" part="actions">
      <Ask to="download">Download the PDF</Ask>
      <p role="status">
        {downloadLink && (
          <>
            If the download does not start, <OutsideLink href={downloadLink}>use this link</OutsideLink>.
          </>
        )}
      </p>
      <Problem of={['download']} />
    </div>
  );
}
