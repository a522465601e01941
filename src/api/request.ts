import type { Body, PathParams, Query, RouteKey, UploadField } from './contract/index.ts';
import type { Method } from './contract/route.ts';
import { ParameterError } from './errors.ts';
import { requiredParameters } from './required-parameters.ts';

type Part<Name extends string, Value> =
  Record<never, never> extends Value ? { [N in Name]?: Value } : { [N in Name]: Value };

interface CallOptions {
  signal?: AbortSignal;
  /** Lets the call outlast the page. */
  keepalive?: boolean;
  /** Sent as `Idempotency-Key`: a call that is repeated with the same one is not carried out twice. */
  requestKey?: string;
  /** Of a refusal, where nothing else in the call tells the server. */
  language?: string;
}

/** What a call takes: path and query `params`, and a JSON `body` or a `form` with its file. */
export type CallInput<Key extends RouteKey> = Key extends RouteKey
  ? Part<'params', PathParams<Key> & Query<Key>> &
      Part<'form', Record<UploadField<Key>, Blob>> &
      (undefined extends Body<Key> ? { body?: Body<Key> } : { body: Body<Key> }) &
      CallOptions
  : never;

export interface UntypedInput extends CallOptions {
  params?: Record<string, unknown>;
  form?: Record<string, Blob>;
  body?: unknown;
}

/** Not `randomUUID`, which a page served over plain http lacks. */
export function newRequestKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function splitKey(key: string): [method: Method, path: string] {
  return key.split(' ') as [Method, string];
}

/** The address of a call below the API's base, once its parameters are checked. */
export function addressOf(key: RouteKey, { params = {}, form }: UntypedInput): string {
  const given: Record<string, unknown> = { ...params, ...form };
  const query = { ...params };
  const demand = (name: string): void => {
    if (given[name] === undefined) throw new ParameterError(`The parameter '${name}' must be defined.`);
  };

  for (const [name, value] of Object.entries(given)) {
    if (value === null) throw new ParameterError(`The parameter '${name}' cannot be null.`);
  }
  const path = splitKey(key)[1].replace(/\{(\w+)\}/g, (_, name: string) => {
    demand(name);
    delete query[name];
    return encodeURIComponent(String(given[name]));
  });
  requiredParameters[key]?.forEach(demand);

  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

export function formDataOf(form: Record<string, Blob>): FormData {
  const data = new FormData();
  for (const [name, file] of Object.entries(form)) data.append(name, file);
  return data;
}
