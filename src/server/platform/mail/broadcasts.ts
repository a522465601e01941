// Postmark keeps its usual stream for single mails, and wants mail to a list on a broadcast stream.
import type { Settings } from '../settings/settings.ts';
import type { SmtpOptions } from './smtp-options.ts';

/** The one that every Postmark server starts with. */
const USUAL_STREAM = 'broadcast';

export interface BroadcastRoute {
  options: SmtpOptions;
  headers: Record<string, string>;
}

/** How mail to a list travels, if otherwise than single mails. A stream that is named also passes through a relay. */
export function broadcastRoute(
  options: SmtpOptions,
  { POSTMARK_BROADCAST_STREAM: named }: Pick<Settings, 'POSTMARK_BROADCAST_STREAM'>,
): BroadcastRoute | undefined {
  const isPostmark = /^smtp(-broadcasts)?\.postmarkapp\.com$/i.test(options.host ?? '');
  if (!isPostmark && !named) return undefined;
  return {
    options: isPostmark ? { ...options, host: 'smtp-broadcasts.postmarkapp.com' } : options,
    headers: { 'X-PM-Message-Stream': named ?? USUAL_STREAM },
  };
}
