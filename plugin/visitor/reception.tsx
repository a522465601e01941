// The entry of the script that is fetched on demand.
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Teaser } from '../../src/api/contract/stream.ts';
import type { ProviderKey } from '../../src/api/sign-in-providers.ts';
import type { Errand, Intent } from '../desk.ts';
import type { DeskState } from '../element/use-reception.tsx';
import type { Setup } from '../screen.ts';
import { Dialog } from './dialog.tsx';
import { withdraw } from './errands.ts';
import { type MailedLink, takeMailedLink } from './mailed-link.ts';
import { AccountPanel } from './panels/account.tsx';
import { LinkPanel, WithdrawPanel } from './panels/confirmations.tsx';
import { EntrancePanel, ReturnPanel } from './panels/entrance.tsx';
import { SubscribePanel } from './panels/subscribe.tsx';
import { type ProviderReturn, setOut, takeProviderReturn } from './provider-trip.ts';
import { createServices, isAddressless } from './services.ts';
import { sessionOf } from './session.ts';
import { useErrands } from './use-errands.ts';

interface ReceptionProps {
  setup: Setup;
  item?: Teaser;
  container: HTMLElement;
  intent?: Intent;
  update(changes: DeskState): void;
}

const ERRANDS: Errand[] = ['read', 'download', 'attend'];

/** Does what the visitor asked for, with a dialog where that takes one. */
export function Reception({ setup, item, container, intent, update }: ReceptionProps): ReactNode {
  const { company } = setup;
  const signedIn = useStore(sessionOf(company).store, ({ tokens }) => Boolean(tokens));
  const services = useMemo(() => createServices(setup, container, item), [setup, container, item]);
  const [link, setLink] = useState<MailedLink>();
  const [returned, setReturned] = useState<ProviderReturn>();
  const [changes, setChanges] = useState(0);
  const errand = ERRANDS.find((known) => known === intent);
  useErrands({ company, item, container, signedIn, errand, changes, update });

  const close = useCallback(() => {
    setLink(undefined);
    setReturned(undefined);
    update({ intent: undefined });
  }, [update]);

  useEffect(() => {
    function receive(): void {
      const [mailed, outcome] = [takeMailedLink(company), takeProviderReturn(company)];
      if (mailed) setLink(mailed);
      if (outcome && outcome.failure !== 'cancelled') setReturned(outcome);
      if (mailed || outcome) container.scrollIntoView({ behavior: 'instant' });
    }
    receive();
    const listening = new AbortController();
    addEventListener('hashchange', receive, listening);
    for (const move of ['popstate', 'pagehide']) addEventListener(move, close, listening);
    return () => listening.abort();
  }, [company, container, close]);

  useEffect(() => {
    if (intent === 'sign-in' && signedIn) update({ intent: item?.gated ? 'read' : undefined });
  }, [intent, signedIn, item, update]);

  function travel(provider: ProviderKey): Promise<void> {
    return setOut({
      company,
      errand,
      mustStay: isAddressless(setup),
      addressFor: (challenge) => services.providerAddress(provider, challenge),
      onReturn: (outcome) => outcome.failure !== 'cancelled' && setReturned(outcome),
    });
  }

  function goOn(next?: Intent): void {
    close();
    update({ intent: next });
  }

  function panel(): ReactNode {
    const basics = { services, close };
    if (link)
      return <LinkPanel key={link.token} {...{ ...basics, link, goOn }} onSpent={() => setChanges(changes + 1)} />;
    if (returned) return <ReturnPanel {...{ ...basics, returned, goOn }} />;
    if (intent === 'subscribe') return <SubscribePanel {...basics} signedIn={signedIn} />;
    if (intent === 'account') return <AccountPanel {...basics} />;
    if (intent === 'withdraw' && item) {
      return <WithdrawPanel close={close} onConfirm={async () => update(await withdraw(company, item))} />;
    }
    return intent && !signedIn && <EntrancePanel {...{ ...basics, errand, travel }} itemTitle={item?.title} />;
  }

  const shown = panel();
  return shown && <Dialog onClose={close}>{shown}</Dialog>;
}
