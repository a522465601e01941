import { navigate } from 'wouter/use-browser-location';

/** Marks the one entry of the history that a list's dialogs share. */
const DIALOG = 'dialog';

/**
 * Names an open dialog in the address or, without values, closes it. On a phone such a dialog fills the screen, so Back
 * must lead to the list below it.
 */
export function showInDialog(names: Record<string, string | undefined>): void {
  const address = new URL(window.location.href);
  for (const [name, value] of Object.entries(names)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  const isOpening = Object.values(names).some(Boolean);
  const { state } = window.history;
  navigate(
    address.pathname + address.search,
    isOpening && state !== DIALOG ? { state: DIALOG } : { replace: true, state },
  );
}
