import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SECOND } from '../platform/clock.ts';
import { errorCode, StartupError } from '../platform/startup-error.ts';

export interface Listener {
  port: number;
  serve(handler: RequestListener): void;
  /** Stops accepting, and gives requests under way some time to finish. */
  close(): Promise<void>;
}

const DRAIN_FOR = 10 * SECOND;

const stillStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { 'content-type': 'application/json', 'retry-after': '2' });
  response.end(JSON.stringify({ detail: 'Tributary is starting. Try again in a moment.', code: 'unavailable' }));
};

/** The port is claimed before anything else, so that a start that cannot serve changes nothing. */
export async function listen(host: string, port: number): Promise<Listener> {
  let handler = stillStarting;
  // Longer than a proxy keeps its idle connections, or it would reuse one that is just being closed.
  const server = createServer({ keepAliveTimeout: 72 * SECOND }, (request, response) => handler(request, response));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = errorCode(error);
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop what is using it, or set another PORT.`
        : `Tributary cannot listen on ${host}, port ${port} (${code}): check HOST and PORT.`,
    );
  }

  return {
    port: (server.address() as AddressInfo).port,
    serve(app) {
      handler = app;
    },
    async close() {
      const closeIdle = setInterval(() => server.closeIdleConnections(), 100);
      const closeAll = setTimeout(() => server.closeAllConnections(), DRAIN_FOR);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(closeIdle);
      clearTimeout(closeAll);
    },
  };
}
