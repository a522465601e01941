import { useEffect, useRef } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { ApiError, describeError } from '../../src/api/errors.ts';
import type { Errand } from '../desk.ts';
import type { DeskState } from '../element/use-reception.tsx';
import { lookUp, runErrand } from './errands.ts';

interface Standing {
  company: string;
  item?: Teaser;
  container: HTMLElement;
  signedIn: boolean;
  errand?: Errand;
  /** Rises when something outside an errand has changed what the visitor may see. */
  changes: number;
  update(changes: DeskState): void;
}

/** Keeps the desk up to date with the open item, and runs an errand as soon as its visitor is signed in. */
export function useErrands({ company, item, container, signedIn, errand, changes, update }: Standing): void {
  const lookingUp = useRef<Promise<void>>(undefined);

  useEffect(() => {
    let isCurrent = true;
    update(signedIn ? { signedIn } : { signedIn, opened: undefined, attendance: undefined, downloadLink: undefined });
    lookingUp.current =
      item &&
      lookUp(company, item, signedIn).then(
        (found) => void (isCurrent && update(found)),
        (error) => void (isCurrent && signedIn && update({ problem: { intent: 'read', text: describeError(error) } })),
      );
    return () => {
      isCurrent = false;
    };
  }, [company, item, signedIn, changes, update]);

  useEffect(() => {
    if (!errand || !item || !signedIn) return;
    let isCurrent = true;
    async function run(intent: Errand, about: Teaser): Promise<DeskState> {
      // A look-up that answered later would undo the result.
      await lookingUp.current;
      try {
        return { ...(await runErrand(intent, company, about, container)), problem: undefined };
      } catch (error) {
        // The last place may just have gone.
        const found =
          error instanceof ApiError && error.status === 409 && lookUp(company, about, true).catch(() => ({}));
        return { ...(await found), problem: { intent, text: describeError(error) } };
      }
    }
    run(errand, item).then((result) => {
      if (!isCurrent) return;
      update({ ...result, intent: undefined });
      // The gate has gone, and with it the button that had the focus.
      if (result.opened && errand === 'read') container.querySelector<HTMLElement>('[data-start]')?.focus();
    });
    return () => {
      isCurrent = false;
    };
  }, [company, item, container, signedIn, errand, update]);
}
