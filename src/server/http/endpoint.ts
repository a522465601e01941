import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Body, Contract, PathParams, Query, Reply, RouteKey } from '../../api/contract/index.ts';
import type { Worker } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';
import type { Callers } from './caller.ts';

/** A request that has passed its route's access rule and validation. */
export interface Call<Key extends RouteKey> {
  platform: Platform;
  caller: Callers[Contract[Key]['access']];
  params: PathParams<Key>;
  query: Query<Key, 'parsed'>;
  body: Body<Key, 'parsed'>;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A handler returns its route's reply, or the `reply` object once it has sent something itself. */
type Outcome<Key extends RouteKey> = Promise<Reply<Key> extends undefined ? unknown : Reply<Key> | FastifyReply>;

export interface Endpoint {
  key: RouteKey;
  handle(call: Call<RouteKey>): Promise<unknown>;
}

export function on<Key extends RouteKey>(key: Key, handle: (call: Call<Key>) => Outcome<Key>): Endpoint {
  return { key, handle } as Endpoint;
}

/** What a feature adds to the server. */
export interface Feature {
  endpoints?: Endpoint[];
  workers?: Worker[];
  /** Registers what lies outside the API: pages and files. */
  pages?(app: FastifyInstance, platform: Platform): void | Promise<void>;
  /** Sees every request before it is routed. True if it has answered. */
  shortcut?(platform: Platform, request: IncomingMessage, response: ServerResponse): boolean;
}
