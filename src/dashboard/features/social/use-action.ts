import { useState } from 'react';
import { describeError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { reload } from '../../data/use-api.ts';

export interface AsyncAction {
  /** Runs `work`, then reloads the screen, since even a failure may have changed something. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  problem?: string;
}

export function useAction(): AsyncAction {
  const [state, setState] = useState<Omit<AsyncAction, 'run'>>({ busy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    setState({ busy: true });
    const problem = await work().then(
      () => undefined,
      (error: unknown) => t(describeError(error)),
    );
    await reload();
    setState({ busy: false, problem });
  }
  return { ...state, run };
}
