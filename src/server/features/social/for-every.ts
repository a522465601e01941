/** Works on all accounts side by side, so that one that hangs or fails stops no other. Throws the first failure at the end. */
export async function forEvery<Each>(all: Each[], work: (each: Each) => Promise<unknown>): Promise<void> {
  const failed = (await Promise.allSettled(all.map(work))).find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
}
