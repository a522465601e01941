import { type ReactNode, useState } from 'react';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { EmailField, Form } from '../form.tsx';
import type { Mailed } from '../services.ts';
import { useLoadOnce } from '../use-load-once.ts';
import { MailNotice, Message, type PanelBasics, Waiting } from './messages.tsx';

export function SubscribePanel({ services, close, signedIn }: PanelBasics & { signedIn: boolean }): ReactNode {
  const t = useT();
  // The form also works if the sign-in has expired, so ignore a failure.
  const account = async () => (signedIn ? services.account().catch(() => undefined) : undefined);
  const { value, problem } = useLoadOnce(() => Promise.all([services.options(), account()]));
  const [mailed, setMailed] = useState<Mailed>();
  if (!value) return <Waiting problem={problem} close={close} />;
  const [options, visitor] = value;

  if (mailed) return <MailNotice mailed={mailed} lead={t('Use the link we have sent you to confirm.')} close={close} />;
  if (visitor?.subscription === 'subscribed') {
    return (
      <Message
        icon="done"
        title={t('You are subscribed')}
        lead={t('New posts go to {email}.', { email: visitor.email })}
        close={close}
      />
    );
  }
  return (
    <Panel
      icon="mail"
      title={t('Get the newsletter')}
      lead={t('New posts from {company}, by email.', { company: options.company_name })}
    >
      <Form action={t('Subscribe')} onSubmit={(values) => services.subscribe(values).then(setMailed)}>
        <EmailField known={visitor?.email} />
      </Form>
      <p className="hint">{t('Nothing starts until you have confirmed your address.')}</p>
    </Panel>
  );
}
