import { type ReactNode, useState } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { useNavigation } from '../navigation.ts';
import { homeAddress, type Place, pageAddress } from '../place.ts';
import { useT } from '../words.ts';
import { Icon } from './icon.tsx';
import { OutsideLink } from './link.tsx';

/** The host's anchor would open the link somewhere else on its page. A fragment that is a route (`#/blog`) must stay. */
function withoutAnchor(href: string): string {
  const url = new URL(href, location.href);
  if (!/^#[/!]/.test(url.hash)) url.hash = '';
  return url.href;
}

/** Networks get a page with the item's card. A company without a home of its own keeps copied links on the host's site. */
export function Share({ item, place, heading }: { item: Teaser; place: Place; heading: string }): ReactNode {
  const t = useT();
  const { home, sharing, hosted, linkTo } = useNavigation();
  const [outcome, setOutcome] = useState('');
  const here = { item: item.slug, section: place.section };
  const url = encodeURIComponent(pageAddress(sharing, here));
  const title = encodeURIComponent(heading);
  const targets = [
    ['facebook', t('Share on Facebook'), `https://www.facebook.com/sharer/sharer.php?u=${url}`],
    ['linkedin', t('Share on LinkedIn'), `https://www.linkedin.com/sharing/share-offsite/?url=${url}`],
    ['twitter', t('Share on X'), `https://x.com/intent/tweet?url=${url}&text=${title}`],
    ['mail', t('Share by email'), `mailto:?subject=${title}&body=${url}`],
  ] as const;

  async function copy(): Promise<void> {
    // A hosted page's own links may carry a preview's token.
    const address = hosted || home.kind !== 'hosted' ? homeAddress(home, here) : withoutAnchor(linkTo(here).href);
    try {
      await navigator.clipboard.writeText(address);
      setOutcome(t('Link copied'));
    } catch {
      // Frames and plain-http sites have no clipboard, so the visitor copies it by hand.
      setOutcome(address);
    }
  }

  return (
    <div className="share" part="share">
      <span className="label">{t('Share')}</span>
      {targets.map(([icon, label, href]) => (
        <OutsideLink key={icon} className="button round" part="button" href={href} aria-label={label}>
          <Icon name={icon} />
        </OutsideLink>
      ))}
      <button type="button" className="button round" part="button" aria-label={t('Copy link')} onClick={copy}>
        <Icon name="link" />
      </button>
      <span role="status">{outcome}</span>
    </div>
  );
}
