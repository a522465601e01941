import { type ReactNode, useState } from 'react';
import type { Removed } from '../../../src/api/contract/audience.ts';
import { PROVIDER_NAMES, type ProviderKey } from '../../../src/api/sign-in-providers.ts';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { Choice, Form, NewPasswordField } from '../form.tsx';
import { ProviderMark } from '../provider-mark.tsx';
import { useLoadOnce } from '../use-load-once.ts';
import { Message, type PanelBasics } from './messages.tsx';

export interface Linking {
  /** Goes to the provider, to add it to the account. */
  link(provider: ProviderKey): Promise<void>;
}

/** A button for each of these providers that this page can offer. */
export function LinkButtons({
  services,
  link,
  wanted,
}: Linking & Pick<PanelBasics, 'services'> & { wanted: ProviderKey[] }): ReactNode {
  const t = useT();
  const offered = useLoadOnce(services.options).value?.providers ?? [];
  return offered
    .filter((key) => wanted.includes(key))
    .map((key) => (
      <Form
        key={key}
        look="outlined"
        mark={<ProviderMark provider={key} />}
        action={t('Link {provider}', { provider: PROVIDER_NAMES[key] })}
        onSubmit={() => link(key)}
      />
    ));
}

interface RemovedProps extends PanelBasics, Linking {
  removed: Removed;
  /** The message for what did succeed. */
  done: string;
}

/** Shown when verifying the email address removed a password or provider links set up in another browser. */
export function RemovedPanel({ services, close, link, removed, done }: RemovedProps): ReactNode {
  const t = useT();
  const [password, setPassword] = useState<'saved' | 'skipped'>();
  const isSaved = password === 'saved';
  const { password_removed, providers_removed } = removed;
  const needsPassword = password_removed && !password;
  if (isSaved && providers_removed.length === 0) {
    return (
      <Message
        icon="done"
        title={t('Your password is saved')}
        lead={t('It signs you in on any browser.')}
        close={close}
      />
    );
  }
  const names = new Intl.ListFormat(t.language).format(providers_removed.map((key) => PROVIDER_NAMES[key]));
  const title = needsPassword ? t('Choose a new password') : t('Link {names} again', { names });
  const what = needsPassword
    ? t(
        'A password was chosen in a browser that had not confirmed this address. We have removed it, in case that was not you.',
      )
    : t(
        '{names} was linked in a browser that had not confirmed this address. We have removed it, in case that was not you.',
        { names },
      );
  const lead = `${isSaved ? t('Your password is saved.') : done} ${what}`;
  return (
    <Panel icon="lock" title={title} lead={lead}>
      {needsPassword ? (
        <Form
          action={t('Save password')}
          onSubmit={(values) => services.setPassword(values).then(() => setPassword('saved'))}
        >
          <NewPasswordField />
        </Form>
      ) : (
        <LinkButtons {...{ services, link }} wanted={providers_removed} />
      )}
      <Choice onClick={needsPassword && names ? () => setPassword('skipped') : close}>{t('Not now')}</Choice>
    </Panel>
  );
}
