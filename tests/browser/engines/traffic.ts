import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { onTestFinished } from 'vitest';

/** Hears of each request to a server in this process, as it starts or once it is answered, until told to stop. */
export function watchRequests(moment: 'request.start' | 'response.finish', listener) {
  const stop = () => void unsubscribe(`http.server.${moment}`, listener);
  subscribe(`http.server.${moment}`, listener);
  onTestFinished(stop);
  return stop;
}
