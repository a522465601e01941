import { defineJob, worker } from '../jobs.ts';

/** Files go after the rows that named them, so a transaction that rolls back loses none. */
export const removeFiles = defineJob<{ paths: string[] }>('files.remove');

export const fileRemover = worker(removeFiles, async ({ files }, { paths }) => {
  for (const path of paths) await files.remove(path);
});
