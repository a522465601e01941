import type { FastifyRequest } from 'fastify';
import { renderMessagePage } from '../../../plugin/render.tsx';
import { msg } from '../../api/messages.ts';
import { t } from '../platform/languages/current.ts';
import { type HttpError, InvalidInput } from './errors.ts';

const TITLES: Record<number, string> = {
  404: msg('This page is not here'),
  410: msg('This link has expired'),
  429: msg('Please wait a moment'),
};

/**
 * Whether a browser is about to show the reply as a page. `Sec-Fetch-Mode` is not sent over plain HTTP, and some HTTP
 * libraries accept `text/html` by default, but only browsers name XHTML with it.
 */
export function isOpenedByPerson({ headers }: FastifyRequest): boolean {
  return /^text\/html, ?application\/xhtml\+xml/.test(headers.accept ?? '');
}

export function errorPage(error: HttpError | InvalidInput): string {
  if (error instanceof InvalidInput) {
    const names = new Set(error.problems.map(({ loc }) => loc.at(-1)));
    const text = t('Part of it is missing or wrong ({names}). Go back, and try again from there.', {
      names: [...names].join(', '),
    });
    return renderMessagePage(t, t('This address is incomplete'), text);
  }
  const { status, message } = error;
  const text = status === 404 ? t('It may have been taken down, or the address may be incomplete.') : t(message);
  return renderMessagePage(t, t(TITLES[status] ?? msg('That did not work')), text);
}
