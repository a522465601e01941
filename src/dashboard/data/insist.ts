import { isUnanswered } from '../../api/errors.ts';

/** For a call that is safe to repeat: sends it once more if no reply came, since it may have been carried out. */
export function insist<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  return send().catch((error: unknown) => (isUnanswered(error) ? send() : Promise.reject(error)));
}
