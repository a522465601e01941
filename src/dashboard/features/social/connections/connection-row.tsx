import { Ellipsis, Plus, RefreshCw, Replace, Stethoscope, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { nameAmong } from '../../../../api/account-names.ts';
import type { ConnectedAccount, Connection } from '../../../../api/contract/social.ts';
import { msg } from '../../../../api/messages.ts';
import type { Network } from '../../../../api/networks.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { rich } from '../../../../api/rich.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api, useUser } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { Badge, type Tone } from '../../../ui/display/badge.tsx';
import { DataRow } from '../../../ui/display/data-list.tsx';
import { TimeAgo } from '../../../ui/display/time-ago.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { FieldNote } from '../../../ui/fields/field.tsx';
import { formatDay } from '../../../ui/format.ts';
import { Confirm } from '../../../ui/overlays/confirm.tsx';
import { Menu } from '../../../ui/overlays/menu.tsx';
import { NetworkMark } from '../network-mark.tsx';
import { useAction } from '../use-action.ts';
import { ChooseAccount } from './choose-account.tsx';

const BADGES: Record<Connection['status'], { label: string; tone: Tone }> = {
  not_set_up: { label: msg('Not set up'), tone: 'neutral' },
  not_connected: { label: msg('Not connected'), tone: 'neutral' },
  connected: { label: msg('Connected'), tone: 'success' },
  expiring: { label: msg('Expires soon'), tone: 'warning' },
  reconnect: { label: msg('Needs reconnecting'), tone: 'danger' },
};

/** Pitfalls of single networks: when connecting an account, and when setting up the app. */
const NOTES: Partial<Record<Network, { connecting: string; setup: string }>> = {
  facebook: {
    connecting: msg(
      'When Facebook asks which Pages to allow, keep all of yours ticked: one that you untick is disconnected, for other companies too.',
    ),
    setup: 'Switch the app to Live: in Development mode, the public sees none of its posts.',
  },
  instagram: {
    connecting: msg('You sign in through Facebook. Tick the account and its Page, and untick nothing.'),
    setup: 'It uses the same app as Facebook.',
  },
};

/** One row for each of a network's accounts, or one that offers to connect the first. */
export function ConnectionRows({ connection }: { connection: Connection }): ReactNode {
  const { accounts, choices } = connection;
  return (accounts.length > 0 ? accounts : [undefined]).map((account, index, { length }) => (
    <ConnectionRow key={account?.id ?? 'none'} connection={connection} account={account} isLast={index === length - 1}>
      {index === 0 && choices.length > 0 && <ChooseAccount connection={connection} />}
    </ConnectionRow>
  ));
}

interface ConnectionRowProps {
  connection: Connection;
  account?: ConnectedAccount;
  /** What is about the whole network stands in its last row. */
  isLast: boolean;
  children: ReactNode;
}

function ConnectionRow({ connection, account, isLast, children }: ConnectionRowProps): ReactNode {
  const { network, accounts } = connection;
  const { status } = account ?? connection;
  const { label } = NETWORKS[network];
  const { company_name } = useCompany();
  const target = { company_name, network, account_id: account?.id };
  const { run, busy, problem } = useAction();
  const [isDisconnecting, setDisconnecting] = useState(false);
  const verb = account ? t('Reconnect') : t('Connect');
  const isAlone = accounts.length < 2;
  const accountName = account && (isAlone ? account.name : nameAmong(account, accounts));
  const name = isAlone ? label : `${label} (${accountName})`;

  /** With neither, another account takes this one's place. */
  async function connect(purpose: { add?: 'true'; account_id?: string }): Promise<void> {
    const params = { company_name, redirect_url: window.location.pathname, ...purpose };
    window.location.assign((await api(`GET settings/auth/${network}`, { params })).auth_url);
  }
  const add = (): Promise<void> => run(() => connect({ add: 'true' }));
  const reconnect = (): Promise<void> => run(() => connect({ account_id: account?.id }));

  async function test(): Promise<void> {
    const tested = await api('POST client_socials/test', { body: target });
    if (tested.accounts.some(({ id, connected }) => id === account?.id && connected))
      notify(t('The {name} connection works', { name }));
  }

  async function disconnect(): Promise<void> {
    await api('DELETE client_socials/connection', { params: target });
    await reload();
  }

  const isSetUp = status !== 'not_set_up';
  return (
    <DataRow
      lead={<NetworkMark network={network} tile />}
      title={
        <>
          {label} <Badge tone={BADGES[status].tone}>{t(BADGES[status].label)}</Badge>
        </>
      }
      detail={
        <>
          {account && isSetUp ? (
            <AccountDetail account={{ ...account, name: accountName ?? account.name }} />
          ) : (
            <NetworkDetail connection={connection} />
          )}
          {NOTES[network] && isSetUp && isLast && <p>{t(NOTES[network].connecting)}</p>}
          {account && isLast && connection.links_url && (
            <p>
              {t('Links in a post cannot be pressed there, so put this page of your latest links in the profile:')}{' '}
              <a href={connection.links_url} target="_blank" rel="noreferrer">
                {connection.links_url}
              </a>
            </p>
          )}
          <FieldNote error={problem} />
        </>
      }
    >
      {status !== 'connected' && isSetUp && (
        <Button
          aria-label={account ? t('Reconnect {name}', { name }) : t('Connect {name}', { name })}
          busy={busy}
          onClick={account ? reconnect : add}
        >
          {verb}
        </Button>
      )}
      {account && isSetUp && isLast && (
        <Button icon={Plus} aria-label={t(NETWORKS[network].prompts.addAnother)} busy={busy} onClick={add}>
          {t('Add another')}
        </Button>
      )}
      {account && (
        <Menu
          label={t('Actions')}
          items={[
            account.connected && { label: t('Test the connection'), icon: Stethoscope, onSelect: () => run(test) },
            status === 'connected' && { label: t('Reconnect'), icon: RefreshCw, onSelect: reconnect },
            isAlone && isSetUp && { label: t('Change account'), icon: Replace, onSelect: () => run(() => connect({})) },
            { label: t('Disconnect'), icon: Unplug, danger: true, onSelect: () => setDisconnecting(true) },
          ]}
          trigger={(props) => <IconButton icon={Ellipsis} label={t('More actions for {name}', { name })} {...props} />}
        />
      )}
      {children}
      {isDisconnecting && (
        <Confirm
          title={t('Disconnect {name}?', { name })}
          action={t('Disconnect')}
          onConfirm={disconnect}
          onClose={() => setDisconnecting(false)}
        >
          {t('Nothing more is posted to {name}, and waiting posts are cancelled. Posts that are up stay up.', {
            name: accountName ?? label,
          })}
        </Confirm>
      )}
    </DataRow>
  );
}

function NetworkDetail({
  connection: { network, status, missing_settings, callback_url },
}: {
  connection: Connection;
}): ReactNode {
  const isClient = useUser().role === 'client';
  if (status !== 'not_set_up') return t(NETWORKS[network].purpose);
  if (isClient) return t('Your agency has not set this network up yet.');
  const steps = `Set ${missing_settings.join(' and ')} on the server, and register ${callback_url} as the app’s return address.`;
  return [steps, NOTES[network]?.setup].filter(Boolean).join(' ');
}

function AccountDetail({
  account: { name, status, problem, expires_at, checked_at },
}: {
  account: ConnectedAccount;
}): ReactNode {
  const { time_zone } = useCompany();
  const isClient = useUser().role === 'client';
  // The network's own words, such as "invalid_grant", help only the agency.
  if (isClient && status === 'reconnect') return `${name} · ${t('Nothing is posted there until you reconnect it.')}`;
  if (problem) return `${name} · ${problem}`;
  return (
    <>
      {name} · {rich(t, 'Checked <when></when>', { when: () => checked_at && <TimeAgo instant={checked_at} /> })}
      {expires_at && ` · ${t('Expires {day}', { day: formatDay(expires_at, time_zone) })}`}
    </>
  );
}
