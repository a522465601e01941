import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Confirm } from './confirm.tsx';

interface Question {
  title: string;
  text: string;
  /** The words of the button that says yes. */
  action: string;
}

const useQuestion = create<{ open?: Question & { answer(yes: boolean): void } }>(() => ({}));

/** Asks from code that is no component, such as an action that the server wants confirmed. */
export function ask(question: Question): Promise<boolean> {
  return new Promise((answer) => useQuestion.setState({ open: { ...question, answer } }));
}

export function Asking(): ReactNode {
  const { open } = useQuestion();
  if (!open) return null;
  const close = (): void => {
    open.answer(false);
    useQuestion.setState({ open: undefined });
  };
  return (
    <Confirm title={open.title} action={open.action} onConfirm={async () => open.answer(true)} onClose={close}>
      {open.text}
    </Confirm>
  );
}
