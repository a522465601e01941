import { type ReactNode, useState } from 'react';
import type { Removed } from '../../../src/api/contract/audience.ts';
import { ApiError } from '../../../src/api/errors.ts';
import { msg } from '../../../src/api/messages.ts';
import type { Intent } from '../../visitor-context.ts';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { Choice, Form } from '../form.tsx';
import type { MailedLink } from '../mailed-link.ts';
import { Message, type PanelBasics } from './messages.tsx';
import { type Linking, RemovedPanel } from './removed.tsx';

const CANCELLING = { title: msg('Cancel your place?'), lead: msg('Someone else will be able to take it.') };

const LINKS = {
  magic: {
    question: {
      icon: 'lock',
      title: msg('Welcome back'),
      lead: msg('One more click, and you are signed in on this browser.'),
    },
    action: msg('Sign in'),
    outcome: undefined,
    again: 'sign-in',
  },
  subscribe: {
    question: { icon: 'mail', title: msg('Confirm your subscription'), lead: msg('You can leave again at any time.') },
    action: msg('Confirm'),
    outcome: { title: msg('You are subscribed'), lead: msg('The next newsletter will reach you.') },
    again: 'subscribe',
  },
  cancel: {
    question: CANCELLING,
    action: msg('Yes, cancel it'),
    outcome: { title: msg('Your place is cancelled'), lead: msg('Thank you for letting us know.') },
    again: 'sign-in',
  },
} as const;

interface LinkProps extends PanelBasics, Linking {
  mailed: MailedLink;
  signedIn: boolean;
  onSpent(): void;
  goOn(intent: Intent): void;
}

/** What an emailed link opens. Mail scanners open links too, so only the button spends its token. */
export function LinkPanel({ services, close, link, mailed, signedIn, onSpent, goOn }: LinkProps): ReactNode {
  const t = useT();
  const { question, action, outcome, again } = LINKS[mailed.purpose];
  const [state, setState] = useState<'spent' | 'dead'>();
  const [removed, setRemoved] = useState<Removed>();

  async function spend(): Promise<void> {
    let lost: Removed | undefined;
    try {
      lost = await services.spend(mailed);
    } catch (error) {
      if (error instanceof ApiError && error.status === 410)
        return setState(error.code === 'already_subscribed' ? 'spent' : 'dead');
      throw error;
    }
    onSpent();
    if (lost) setRemoved(lost);
    else if (outcome) setState('spent');
    else close();
  }

  if (removed) {
    const done = outcome ? `${t(outcome.title)}.` : t('You are signed in.');
    return <RemovedPanel {...{ services, close, link, removed, done }} />;
  }
  if (state === 'spent' && outcome)
    return <Message icon="done" title={t(outcome.title)} lead={t(outcome.lead)} close={close} />;
  if (state === 'dead') {
    return (
      <Panel title={t('This link no longer works')} lead={t('It has expired, or has been used already.')}>
        <Choice look="primary" onClick={() => goOn(signedIn && again === 'sign-in' ? 'account' : again)}>
          {t('Start again')}
        </Choice>
      </Panel>
    );
  }
  return (
    <Panel {...question} title={t(question.title)} lead={t(question.lead)}>
      <Form action={t(action)} onSubmit={spend} />
    </Panel>
  );
}

export function WithdrawPanel({ close, onConfirm }: { close(): void; onConfirm(): Promise<void> }): ReactNode {
  const t = useT();
  return (
    <Panel title={t(CANCELLING.title)} lead={t(CANCELLING.lead)}>
      <Form action={t(LINKS.cancel.action)} onSubmit={() => onConfirm().then(close)} />
      <Choice onClick={close}>{t('Keep my place')}</Choice>
    </Panel>
  );
}
