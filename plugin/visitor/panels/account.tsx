import { type ReactNode, useState } from 'react';
import type { VisitorAccount } from '../../../src/api/contract/audience.ts';
import { msg } from '../../../src/api/messages.ts';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { Choice, Form, NewPasswordField } from '../form.tsx';
import type { Mailed } from '../services.ts';
import { useLoadOnce } from '../use-load-once.ts';
import { MailNotice, Message, type PanelBasics, Waiting } from './messages.tsx';
import { LinkButtons, type Linking } from './removed.tsx';

const ERASING = msg('Your account, history, event places and subscription will be deleted. This cannot be undone.');
const ERASING_UNVERIFIED = msg(
  'This registration, with its history and event places, will be deleted for good. To delete anything else that is kept for this address, confirm the address first.',
);
const UNVERIFIED = msg('Confirm your address to see all that belongs to it, such as places booked in another browser.');

export function AccountPanel({ services, close, link }: PanelBasics & Linking): ReactNode {
  const t = useT();
  const { value: loaded, problem } = useLoadOnce(services.account);
  const [changed, setChanged] = useState<{ account: VisitorAccount; news: string }>();
  const [step, setStep] = useState<'password' | 'erase' | 'erased'>();
  const [mailed, setMailed] = useState<Mailed>();
  const account = changed?.account ?? loaded;
  if (!account) return <Waiting problem={problem} close={close} />;

  const show = (news: string) => (now: VisitorAccount) => {
    setChanged({ account: now, news });
    setStep(undefined);
  };
  const back = <Choice onClick={() => setStep(undefined)}>{t('Back to your account')}</Choice>;
  const passwordTitle = account.has_password ? t('Change password') : t('Set a password');

  if (mailed)
    return <MailNotice mailed={mailed} lead={t('Open the link we have sent you in this browser.')} close={close} />;
  if (step === 'erased')
    return <Message icon="done" title={t('Your data is deleted')} lead={t('You are signed out.')} close={close} />;
  if (step === 'erase') {
    return (
      <Panel title={t('Delete your data?')} lead={account.verified ? t(ERASING) : t(ERASING_UNVERIFIED)}>
        <Form action={t('Yes, delete everything')} onSubmit={() => services.erase().then(() => setStep('erased'))} />
        {back}
      </Panel>
    );
  }
  if (step === 'password') {
    return (
      <Panel title={passwordTitle} lead={t('This signs you out of other browsers.')}>
        <Form
          action={t('Save')}
          onSubmit={(values) => services.setPassword(values).then(show(t('Your password is saved.')))}
        >
          <NewPasswordField />
        </Form>
        {back}
      </Panel>
    );
  }
  return (
    <Panel
      key={changed?.news}
      title={t('Your account')}
      lead={[account.name, account.email].filter(Boolean).join('\n')}
    >
      {changed && (
        <p className="ended" role="status">
          {changed.news}
        </p>
      )}
      {!account.verified && <p className="hint">{t(UNVERIFIED)}</p>}
      <div className="choices">
        {!account.verified && (
          <Form
            look="outlined"
            action={t('Confirm my address')}
            onSubmit={() => services.signIn({ email: account.email }).then(setMailed)}
          />
        )}
        <Choice look="outlined" onClick={() => setStep('password')}>
          {passwordTitle}
        </Choice>
        {/* Google and Apple verify the email address, so they link automatically. */}
        {account.verified && !account.providers.includes('facebook') && (
          <LinkButtons {...{ services, link }} wanted={['facebook']} />
        )}
        {account.subscription === 'subscribed' && (
          <Form
            look="outlined"
            action={t('Leave the newsletter')}
            onSubmit={() => services.unsubscribe().then(show(t('You have left the newsletter.')))}
          />
        )}
        <Form look="outlined" action={t('Sign out')} onSubmit={() => services.signOut().then(close)} />
      </div>
      <Choice onClick={() => setStep('erase')}>{t('Delete my data')}</Choice>
    </Panel>
  );
}
