import type { ReactNode } from 'react';
import { nameAmong } from '../../../../api/account-names.ts';
import type { PostingAccount, SocialPost } from '../../../../api/contract/social-posts.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { NetworkMark } from '../network-mark.tsx';
import styles from './composed.module.css';

type Chosen = SocialPost['accounts'][number];

interface AccountPickerProps {
  accounts: PostingAccount[];
  chosen: Chosen[];
  onChange: (chosen: Chosen[]) => void;
}

const isSame = (a: Chosen, b: Chosen): boolean => a.network === b.network && a.account_id === b.account_id;

export function choiceOf(account: PostingAccount, all: PostingAccount[]): Chosen {
  const { network, account_id } = account;
  return {
    network,
    account_id,
    name: nameAmong(
      account,
      all.filter((each) => each.network === network),
    ),
  };
}

export function AccountPicker({ accounts, chosen, onChange }: AccountPickerProps): ReactNode {
  const offered = accounts.map((account) => ({
    choice: choiceOf(account, accounts),
    warning: account.connected ? '' : 'Needs reconnecting',
  }));
  const gone = chosen
    .filter((choice) => !accounts.some((account) => isSame(account, choice)))
    .map((choice) => ({ choice, warning: 'No longer connected' }));
  return (
    <fieldset className={styles.accounts}>
      <legend>Post to</legend>
      {[...offered, ...gone].map(({ choice, warning }) => (
        <label key={`${choice.network} ${choice.account_id}`}>
          <input
            type="checkbox"
            checked={chosen.some((each) => isSame(each, choice))}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, choice] : chosen.filter((each) => !isSame(each, choice)))
            }
          />
          <NetworkMark network={choice.network} tile />
          <span>
            {NETWORKS[choice.network].shortLabel} <small>{choice.name}</small> {warning && <em>{warning}</em>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
