import { type ReactNode, useState } from 'react';
import { msg } from '../../../src/api/messages.ts';
import { PROVIDER_NAMES, type ProviderKey } from '../../../src/api/sign-in-providers.ts';
import type { Intent, ItemAction } from '../../visitor-context.ts';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { Choice, EmailField, Field, Form } from '../form.tsx';
import type { ProviderReturn } from '../oauth.ts';
import { ProviderMark } from '../provider-mark.tsx';
import type { Mailed } from '../services.ts';
import { useLoadOnce } from '../use-load-once.ts';
import { MailNotice, Message, type PanelBasics, Waiting } from './messages.tsx';
import { type Linking, RemovedPanel } from './removed.tsx';

const WORDING: Record<ItemAction, { title: string; submit: string }> = {
  read: { title: msg('Register to keep reading'), submit: msg('Register and read') },
  download: { title: msg('Get the report'), submit: msg('Register and download') },
  attend: { title: msg('Save your place'), submit: msg('Register and sign up') },
  claim: { title: msg('Claim this offer'), submit: msg('Register and get my code') },
  'mail-code': { title: msg('Claim this offer'), submit: msg('Register and get my code') },
};
const WITHOUT_ACTION = { title: msg('Register'), submit: msg('Register') };
const IF_KNOWN = msg('If this address is registered, a link that signs you in is on its way. It works for an hour.');

interface SignInProps extends PanelBasics {
  action?: ItemAction;
  itemTitle?: string;
  signInWith(provider: ProviderKey): Promise<void>;
}

/** Registering and signing in. A visitor who came for an item is assumed to be new. */
export function SignInPanel({ services, close, action, itemTitle, signInWith }: SignInProps): ReactNode {
  const t = useT();
  const { value: options, problem } = useLoadOnce(services.options);
  const [chosen, choose] = useState<'register' | 'link' | 'password'>(action ? 'register' : 'link');
  const [mailed, setMailed] = useState<Mailed>();
  if (!options) return <Waiting problem={problem} close={close} />;
  const way = chosen === 'link' && !options.mail_is_set_up ? 'password' : chosen;
  if (mailed) return <MailNotice mailed={mailed} lead={t(IF_KNOWN)} close={close} />;

  const providers = options.providers.length > 0 && (
    <div className="providers">
      <p className="or">{t('or')}</p>
      {options.providers.map((key) => (
        <Form
          key={key}
          look="outlined"
          mark={<ProviderMark provider={key} />}
          action={t('Continue with {provider}', { provider: PROVIDER_NAMES[key] })}
          onSubmit={() => signInWith(key)}
        />
      ))}
      <p className="hint">{t('By continuing, {consent}', { consent: options.consent_text })}</p>
    </div>
  );

  if (way === 'register') {
    const { title, submit } = action ? WORDING[action] : WITHOUT_ACTION;
    return (
      <Panel key="register" title={t(title)} lead={action ? itemTitle : options.company_name}>
        <Form action={t(submit)} onSubmit={services.register}>
          <Field name="name" label={t('Name')} autoComplete="name" required />
          <EmailField />
          <Field name="password" label={t('Password (optional)')} type="password" autoComplete="new-password" />
          <Field name="consent" label={options.consent_text} type="checkbox" required />
        </Form>
        {providers}
        <p className="aside">
          {t('Been here before?')} <Choice onClick={() => choose('link')}>{t('Sign in')}</Choice>
        </p>
      </Panel>
    );
  }
  const byLink = way === 'link';
  return (
    <Panel key="sign-in" title={t('Sign in')} lead={options.company_name}>
      <Form
        action={byLink ? t('Email me a link') : t('Sign in')}
        onSubmit={(values) => services.signIn(values).then(setMailed)}
      >
        <EmailField />
        {!byLink && (
          <Field name="password" label={t('Password')} type="password" autoComplete="current-password" required />
        )}
      </Form>
      {options.mail_is_set_up && (
        <Choice onClick={() => choose(byLink ? 'password' : 'link')}>
          {byLink ? t('Use a password instead') : t('Use an emailed link instead')}
        </Choice>
      )}
      {providers}
      <p className="aside">
        {t('New here?')} <Choice onClick={() => choose('register')}>{t('Register')}</Choice>
      </p>
    </Panel>
  );
}

interface ReturnProps extends PanelBasics, Linking {
  returned: ProviderReturn;
  goOn(intent?: Intent): void;
}

/** Finishes a sign-in at a provider, then resumes the visitor's action. */
export function ReturnPanel({ services, close, link, returned, goOn }: ReturnProps): ReactNode {
  const t = useT();
  const resume = (): void => goOn(returned.action);
  const { value, problem } = useLoadOnce(async () => {
    const removed = await services.finishOAuth(returned);
    if (!removed && !returned.link) resume();
    return { removed };
  });
  if (value?.removed) {
    return (
      <RemovedPanel {...{ services, link }} removed={value.removed} done={t('You are signed in.')} close={resume} />
    );
  }
  if (value && returned.link) {
    return (
      <Message
        icon="done"
        title={t('Your account is linked')}
        lead={t('You can sign in that way from now on.')}
        close={close}
      />
    );
  }
  return <Waiting problem={problem} close={() => goOn(returned.action ?? 'sign-in')} />;
}
