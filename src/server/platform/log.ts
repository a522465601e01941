import { DrizzleQueryError } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { type Logger, pino, stdSerializers } from 'pino';
import type { Settings } from './settings.ts';

export function createLog(level: Settings['LOG_LEVEL']): Logger {
  return pino({
    level,
    serializers: {
      // The route's pattern, since real paths and queries can hold tokens.
      req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions.url }),
      // Drizzle's wrapper lists the query's values, which can be passwords or people's text.
      err: (error: Error) =>
        error instanceof DrizzleQueryError
          ? { type: 'QueryError', message: error.cause?.message, query: error.query }
          : stdSerializers.err(error),
    },
  });
}
