import { type ReactNode, useState } from 'react';
import { ApiError } from '../../../src/api/errors.ts';
import type { Intent } from '../../desk.ts';
import { Panel } from '../dialog.tsx';
import { Choice, Form } from '../form.tsx';
import type { MailedLink } from '../mailed-link.ts';
import { Message, type PanelBasics } from './messages.tsx';

const CANCELLING = { title: 'Cancel your place?', lead: 'Someone else will be able to take it.' };

const LINKS = {
  magic: {
    question: { icon: 'lock', title: 'Welcome back', lead: 'One more click, and you are signed in on this browser.' },
    action: 'Sign in',
    outcome: undefined,
    again: 'sign-in',
  },
  subscribe: {
    question: { icon: 'mail', title: 'Confirm your subscription', lead: 'You can leave again at any time.' },
    action: 'Confirm',
    outcome: { title: 'You are subscribed', lead: 'The next newsletter will reach you.' },
    again: 'subscribe',
  },
  cancel: {
    question: CANCELLING,
    action: 'Yes, cancel it',
    outcome: { title: 'Your place is cancelled', lead: 'Thank you for letting us know.' },
    again: 'sign-in',
  },
} as const;

interface LinkProps extends PanelBasics {
  link: MailedLink;
  onSpent(): void;
  goOn(intent: Intent): void;
}

/** What an emailed link opens. Mail scanners open links too, so only the button spends its token. */
export function LinkPanel({ services, close, link, onSpent, goOn }: LinkProps): ReactNode {
  const { question, action, outcome, again } = LINKS[link.purpose];
  const [state, setState] = useState<'spent' | 'dead'>();

  async function spend(): Promise<void> {
    try {
      await services.spend(link);
    } catch (error) {
      if (error instanceof ApiError && error.status === 410) return setState('dead');
      throw error;
    }
    onSpent();
    if (outcome) setState('spent');
    else close();
  }

  if (state === 'spent' && outcome) return <Message icon="done" {...outcome} close={close} />;
  if (state === 'dead') {
    return (
      <Panel title="This link no longer works" lead="It has expired, or has been used already.">
        <Choice look="primary" onClick={() => goOn(again)}>
          Start again
        </Choice>
      </Panel>
    );
  }
  return (
    <Panel {...question}>
      <Form action={action} onSubmit={spend} />
    </Panel>
  );
}

export function WithdrawPanel({ close, onConfirm }: { close(): void; onConfirm(): Promise<void> }): ReactNode {
  return (
    <Panel {...CANCELLING}>
      <Form action={LINKS.cancel.action} onSubmit={() => onConfirm().then(close)} />
      <Choice onClick={close}>Keep my place</Choice>
    </Panel>
  );
}
