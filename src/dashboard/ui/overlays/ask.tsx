import type { ReactNode } from 'react';
import { create } from 'zustand';
import { atLeisure } from '../on-demand.tsx';
import type { Confirmation } from './question.tsx';

const Question = atLeisure(async () => (await import('./question.tsx')).Question);

const useConfirmation = create<{ open?: Confirmation & { answer(yes: boolean): void } }>(() => ({}));

/** Opens a confirmation dialog from outside a component. Resolves to whether the user agreed. */
export function ask(confirmation: Confirmation): Promise<boolean> {
  return new Promise((answer) => useConfirmation.setState({ open: { ...confirmation, answer } }));
}

export function AskDialog(): ReactNode {
  const { open } = useConfirmation();
  if (!open) return null;
  const close = (): void => {
    open.answer(false);
    useConfirmation.setState({ open: undefined });
  };
  const { answer, ...confirmation } = open;
  return <Question {...confirmation} onConfirm={async () => answer(true)} onClose={close} />;
}
