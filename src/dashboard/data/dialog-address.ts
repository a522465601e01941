import { navigate } from 'wouter/use-browser-location';

type Names = Record<string, string | undefined>;

/** Marks the one entry of the history that a list's dialogs share. The entry before it is the list. */
const DIALOG = 'dialog';
/** Going back ends with one of these: it arrives, a link overtakes it, or a page that it left is restored. */
const ENDS_OF_GOING_BACK = ['popstate', 'pushState', 'pageshow'];

/** Set while the browser goes back, which takes a moment. It holds the last thing asked for meanwhile. */
let goingBack: { next?: Names } | undefined;

/**
 * Names an open dialog in the address or, without values, closes it. On a phone such a dialog fills the screen, so Back
 * must lead to the list below it. Closing is that same step, so the list is in the history only once.
 */
export function showInDialog(names: Names): void {
  if (goingBack) {
    goingBack.next = names;
    return;
  }
  const address = new URL(window.location.href);
  const wasNamed = Object.keys(names).some((name) => address.searchParams.has(name));
  for (const [name, value] of Object.entries(names)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  const path = address.pathname + address.search;
  const isOpening = Object.values(names).some(Boolean);
  const { state } = window.history;
  if (state === DIALOG && wasNamed && !isOpening) goBack();
  else if (state !== DIALOG && !wasNamed && isOpening) navigate(path, { state: DIALOG });
  // Such as after a link straight to the dialog, where the entry before is not the list.
  else navigate(path, { replace: true, state });
}

/** Closes the dialog of one record. A slow action may ask for this when another record's is open, which then stays. */
export function closeDialog(name: string, id: string, companions: string[] = []): void {
  const shown = goingBack ? goingBack.next?.[name] : new URLSearchParams(window.location.search).get(name);
  if (shown === id) showInDialog(Object.fromEntries([name, ...companions].map((each) => [each, undefined])));
}

function goBack(): void {
  function finish({ type }: Event): void {
    for (const end of ENDS_OF_GOING_BACK) window.removeEventListener(end, finish);
    const next = goingBack?.next;
    goingBack = undefined;
    if (next && type === 'popstate') showInDialog(next);
  }
  goingBack = {};
  for (const end of ENDS_OF_GOING_BACK) window.addEventListener(end, finish);
  window.history.back();
}
