import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { useSite } from '../../shared/website/use-site.ts';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { countOf } from '../../ui/format.ts';

/** What must be done on the client's site, before an import and after it. */
export function HomeAdvice(): ReactNode {
  const home = useSite().data?.in_use.kind;
  const openId = useAddress().params.get('id');
  const imports = useApi('GET imports/', { params: { company_name: useCompany().company_name } }).data;
  const open = imports?.items.find(({ id }) => id === openId);

  if (home === 'hosted' && imports?.items.every(({ status }) => status !== 'done')) {
    return (
      <Notice actions={<ButtonLink href="/admin/website">Choose a home</ButtonLink>}>
        If the stream will live on the client’s site, set that up first. Links between posts then lead straight there.
      </Notice>
    );
  }
  if (open?.status === 'done' && open.unserved_redirects > 0 && home && home !== 'wordpress' && home !== 'domain') {
    const count = countOf(open.unserved_redirects, 'old address does', 'old addresses do');
    return (
      <Notice tone="warning" actions={<ButtonLink href="/admin/website/redirects">See which</ButtonLink>}>
        {count} not redirect yet.{' '}
        {home === 'proxy'
          ? 'Outside the stream’s folder, the client’s own web server must do the redirecting.'
          : 'Under Home, put the stream on the site where the old blog was.'}
      </Notice>
    );
  }
  const hasOldCopies =
    home === 'wordpress' && open?.contents?.source === 'WordPress' && open.status === 'done' && open.added > 0;
  return (
    <Notice tone="accent">
      {hasOldCopies &&
        'Move the old posts to WordPress’s trash once you have looked these over. Until then it shows its own copies, and their addresses do not lead to the stream.'}
    </Notice>
  );
}
