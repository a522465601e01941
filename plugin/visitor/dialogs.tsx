// The entry of the script that is fetched on demand.

import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { FilledIn, Form } from '../../src/api/contract/forms.ts';
import type { Teaser } from '../../src/api/contract/stream.ts';
import type { ProviderKey } from '../../src/api/sign-in-providers.ts';
import type { VisitorState } from '../element/use-visitor-state.tsx';
import type { Setup } from '../screen.ts';
import type { Intent, ItemAction } from '../visitor-context.ts';
import { TranslateContext } from '../words.ts';
import { Dialog } from './dialog.tsx';
import { signUp, withdraw } from './item-actions.ts';
import { type MailedLink, takeMailedLink } from './mailed-link.ts';
import { type ProviderReturn, receiveProviderReturn, startOAuth } from './oauth.ts';
import { AccountPanel } from './panels/account.tsx';
import { LinkPanel, WithdrawPanel } from './panels/confirmations.tsx';
import { QuestionsPanel } from './panels/questions.tsx';
import { ReturnPanel, SignInPanel } from './panels/sign-in.tsx';
import { SubscribePanel } from './panels/subscribe.tsx';
import { createServices, isAddressless } from './services.ts';
import { sessionOf } from './session.ts';
import { useItemActions } from './use-item-actions.ts';
import { useDialogWords } from './use-words.ts';

interface VisitorDialogsProps {
  setup: Setup;
  item?: Teaser;
  container: HTMLElement;
  intent?: Intent;
  /** What the item asks at sign-up. */
  form?: Form;
  update(changes: VisitorState): void;
}

const ITEM_ACTIONS: ItemAction[] = ['read', 'download', 'attend', 'claim', 'mail-code'];

/** Carries out the visitor's intent, opening a dialog if it needs one. */
export function VisitorDialogs({ setup, item, container, intent, form, update }: VisitorDialogsProps): ReactNode {
  const { company } = setup;
  const since = useStore(sessionOf(company).store, ({ tokens }) => tokens && (tokens.since ?? 0));
  const signedIn = since !== undefined;
  // Track a change of user, as when another tab signs in. Ignore sign-out, so that a dialog can still show its result.
  const [person, setPerson] = useState(since);
  if (signedIn && since !== person) setPerson(since);
  const services = useMemo(() => createServices(setup, container, item), [setup, container, item]);
  const [mailed, setMailed] = useState<MailedLink>();
  const [returned, setReturned] = useState<ProviderReturn>();
  const [changes, setChanges] = useState(0);
  const action = ITEM_ACTIONS.find((known) => known === intent);
  useItemActions({ company, item, container, signedIn, person, action, changes, update });

  const close = useCallback(() => {
    setMailed(undefined);
    setReturned(undefined);
    update({ intent: undefined });
  }, [update]);

  useEffect(() => {
    function receive(): void {
      const taken = takeMailedLink(company);
      if (taken) {
        setMailed(taken);
        container.scrollIntoView({ behavior: 'instant' });
      }
      receiveProviderReturn(company, (outcome) => {
        if (outcome.failure !== 'cancelled') setReturned(outcome);
        const { top, bottom } = container.getBoundingClientRect();
        if (top > innerHeight || bottom < 0) container.scrollIntoView({ behavior: 'instant' });
      });
    }
    receive();
    const listening = new AbortController();
    for (const arrival of ['hashchange', 'pageshow']) addEventListener(arrival, receive, listening);
    for (const move of ['popstate', 'pagehide']) addEventListener(move, close, listening);
    return () => listening.abort();
  }, [company, container, close]);

  useEffect(() => {
    if (intent === 'sign-in' && signedIn) update({ intent: item?.gated ? 'read' : undefined });
  }, [intent, signedIn, item, update]);

  useEffect(() => {
    if (intent !== 'check') return;
    setChanges((count) => count + 1);
    update({ intent: undefined });
  }, [intent, update]);

  function signInWith(provider: ProviderKey, link?: boolean): Promise<void> {
    return startOAuth({
      company,
      action,
      link,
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
    const basics = { services, close, link: (provider: ProviderKey) => signInWith(provider, true) };
    if (mailed && !returned)
      return (
        <LinkPanel
          key={mailed.token}
          {...{ ...basics, mailed, signedIn, goOn }}
          onSpent={() => setChanges(changes + 1)}
        />
      );
    if (returned) return <ReturnPanel key={returned.verifier} {...{ ...basics, returned, goOn }} />;
    if (intent === 'subscribe') return <SubscribePanel {...basics} signedIn={signedIn} />;
    if (intent === 'account') return <AccountPanel key={person} {...basics} />;
    if (intent === 'answer' && item && form && signedIn) {
      const send = async (filledIn: FilledIn) =>
        update({ ...(await signUp(company, item, container, filledIn)), intent: undefined });
      return <QuestionsPanel form={form} itemTitle={item.title} onSubmit={send} />;
    }
    if (intent === 'withdraw' && item) {
      return <WithdrawPanel close={close} onConfirm={async () => update(await withdraw(company, item))} />;
    }
    return intent && !signedIn && <SignInPanel {...{ ...basics, action, signInWith }} itemTitle={item?.title} />;
  }

  const shown = panel();
  const translate = useDialogWords(setup, Boolean(shown));
  return (
    shown &&
    translate && (
      <TranslateContext value={translate}>
        <Dialog onClose={close}>{shown}</Dialog>
      </TranslateContext>
    )
  );
}
