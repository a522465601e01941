import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { StreamedItem } from '../../src/api/contract/stream.ts';
import { msg } from '../../src/api/messages.ts';
import { hasTrait } from '../../src/api/type-traits.ts';
import { queryOf } from '../place.ts';
import type { Screen, Setup } from '../screen.ts';
import { attemptKey, type Intent, storageKey, type VisitorControls } from '../visitor-context.ts';

export type VisitorState = Omit<VisitorControls, 'ask'> & {
  /** A gated item, in full. */
  opened?: StreamedItem;
};

/** Matches what an emailed link or a sign-in provider adds to the URL. */
const ARRIVAL = /#stream=|[?&]stream_(code|error)=/;

function hasBeenHere(company: string): boolean {
  try {
    return storageKey(company) in localStorage || attemptKey(company) in sessionStorage;
  } catch {
    return false;
  }
}

/** Fetches the script for accounts once there is a use for it, and shows the screen as this visitor may see it. */
export function useVisitorState(
  setup: Setup,
  screen: Screen,
  container: HTMLElement,
): { visitor: VisitorControls; screen: Screen; dialogs: ReactNode } {
  const item = screen.kind === 'item' ? screen.item : undefined;
  const [script, setScript] = useState<typeof import('../visitor/dialogs.tsx')>();
  const [state, setState] = useState<VisitorState>({});
  const update = useCallback((changes: VisitorState) => setState((before) => ({ ...before, ...changes })), []);

  // Navigating closes any dialog and drops the previous item's state.
  const [seen, setSeen] = useState(screen.place);
  if (queryOf(seen) !== queryOf(screen.place)) {
    setSeen(screen.place);
    setState(seen.item === screen.place.item ? { ...state, intent: undefined } : { signedIn: state.signedIn });
  }

  const { intent, opened } = state;
  const isWanted = item?.gated || hasTrait(item?.type, 'scheduled') || hasTrait(item?.type, 'claimable');
  useEffect(() => {
    function fetchIfNeeded(): void {
      if (!(intent || isWanted || hasBeenHere(setup.company) || ARRIVAL.test(location.href))) return;
      import('../visitor/dialogs.tsx').then(setScript, () => {
        if (intent)
          update({ intent: undefined, problem: { intent, text: msg('This could not be loaded. Reload the page.') } });
      });
    }
    fetchIfNeeded();
    addEventListener('hashchange', fetchIfNeeded);
    return () => removeEventListener('hashchange', fetchIfNeeded);
  }, [intent, isWanted, setup.company, update]);

  function ask(asked: Intent): void {
    const isPreview = new URLSearchParams(setup.hosted?.kept).has('preview');
    const problem = isPreview ? { intent: asked, text: msg('This is switched off in a preview.') } : undefined;
    update({ intent: isPreview ? undefined : asked, problem });
  }

  // The loader marks the buttons that were pressed while this script was loading.
  const answerEarlyPresses = useEffectEvent(() => {
    for (const button of container.querySelectorAll<HTMLButtonElement>('button[value][aria-busy=true]')) {
      button.setAttribute('aria-busy', 'false');
      ask(button.value as Intent);
    }
  });
  useEffect(() => answerEarlyPresses(), []);

  return {
    visitor: { ...state, ask },
    screen: screen.kind === 'item' && opened?.id === screen.item.id ? { ...screen, item: opened } : screen,
    dialogs: script && (
      <script.VisitorDialogs {...{ setup, item, container, intent, update }} form={state.attendance?.form} />
    ),
  };
}
