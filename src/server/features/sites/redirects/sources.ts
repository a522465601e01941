import { unescape as decodeLeniently } from 'node:querystring';
import { servesOurPages, withQueryAdded } from '../../../../api/homes.ts';
import { invalidField } from '../../../http/errors.ts';
import { CAMPAIGN_TAG } from '../../../platform/text/referrals.ts';
import type { Company } from '../../companies/index.ts';

/** Below a home, this stands for the root of the client's site, so that a connector can ask about any other path. */
const OUTSIDE = '-/outside';

/** One spelling for each path: decoded, in lower case, and without a slash at its end. */
export function sourceOf(path: string, query = new URLSearchParams()): string {
  const bare = `/${path.replace(/^\/+|\/+$/g, '')}`.normalize().toLowerCase();
  const own = [...query].filter(([name]) => !CAMPAIGN_TAG.test(name));
  return withQueryAdded(bare, new URLSearchParams(own).toString());
}

/** The source that a person means by a path or a whole address. */
export function typedSource(typed: string): string {
  // A first part with a dot, and more after it, is a host.
  const address = /^[\w-]+(\.[\w-]+)+\//.test(typed) ? `https://${typed}` : typed;
  if (!URL.canParse(address, 'https://site.invalid'))
    throw invalidField('from', 'Enter a path such as /2019/old-post.');
  const { pathname, searchParams } = new URL(address, 'https://site.invalid');
  return sourceOf(decodeLeniently(pathname).replace(/\p{Cc}/gu, ''), searchParams);
}

/** The home's path on the client's site, or nothing if it has a host to itself. */
export function homePathOf({ home }: Company): string {
  return home && servesOurPages(home.kind)
    ? sourceOf(decodeLeniently(new URL(home.url).pathname)).replace(/^\/$/, '')
    : '';
}

/** The part of a query that says where a visitor came from, and not what they ask for. */
export function campaignOf(query: URLSearchParams): string {
  return new URLSearchParams([...query].filter(([name]) => CAMPAIGN_TAG.test(name))).toString();
}

/** The path on the client's site that a request means. `path` is decoded, and lies below the home. */
export function pathOnSite(company: Company, path: string): string {
  return `${path}/`.startsWith(`${OUTSIDE}/`) ? path.slice(OUTSIDE.length) : `${homePathOf(company)}/${path}`;
}

/** The sources that a path can have been listed as. */
export function sourcesFor(path: string, query: URLSearchParams): string[] {
  return [sourceOf(path, query), sourceOf(path)];
}

/** Whether a request for the source reaches us without further set-up. */
export function isServed(company: Company, source: string): boolean {
  const kind = company.home?.kind;
  if (kind === 'wordpress' || kind === 'domain') return true;
  const homePath = homePathOf(company);
  return kind === 'proxy' && ['/', '?'].some((next) => source.startsWith(homePath + next));
}
