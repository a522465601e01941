import type { ReactNode } from 'react';
import { cropRatio, NETWORKS, type Network } from '../../../api/networks.ts';
import { t } from '../../data/language.ts';
import { NetworkMark } from './network-mark.tsx';
import styles from './social.module.css';

export interface ShownPicture {
  url: string;
  srcset?: string;
  width: number;
  height: number;
  alt: string;
}

interface FeedPreviewProps {
  network: Network;
  /** Whose post it is. */
  name: string;
  text: string;
  /** With a link, the one picture of its item. */
  pictures: ShownPicture[];
  link?: { url: string; title: string };
  /** Shows the whole of a long text, as one who approves it needs. */
  whole?: boolean;
}

export const asCard = (url: string): ShownPicture => ({ url, width: 1200, height: 630, alt: '' });

/** A post much as a network lays it out. */
export function FeedPreview({ network, name, text, pictures: all, link, whole }: FeedPreviewProps): ReactNode {
  const { link: linkStyle, pictures: rules, shortLabel } = NETWORKS[network];
  const shown = all.slice(0, rules.max);
  const aspectRatio = shown[0] && cropRatio(network, shown[0]);
  const picturesLead = linkStyle === 'button' || linkStyle === 'profile';
  const pictures = shown.length > 0 && (
    <div className={styles.pictures} data-count={shown.length} data-cropped={aspectRatio !== undefined}>
      {shown.map(({ url, srcset, width, height, alt }, index) => (
        <img
          key={index}
          src={url}
          srcSet={srcset}
          sizes="420px"
          alt={alt}
          {...{ width, height }}
          style={{ aspectRatio }}
        />
      ))}
    </div>
  );
  return (
    <figure
      className={styles.preview}
      aria-label={t('Preview for {network}', { network: shortLabel })}
      data-whole={whole}
    >
      <figcaption>
        <NetworkMark network={network} tile />
        <strong className={whole ? undefined : 'truncate'}>{name}</strong>
        <span className="muted">{shortLabel}</span>
      </figcaption>
      {picturesLead && pictures}
      <p dir="auto">{text}</p>
      {!picturesLead && !link && pictures}
      {link && linkStyle === 'button' && <p className={styles.learnMore}>{t('Learn more')}</p>}
      {link && !picturesLead && (
        <div className={styles.linkCard}>
          {pictures}
          <span className="muted truncate">{new URL(link.url).host}</span>
          <strong dir="auto">{link.title}</strong>
        </div>
      )}
    </figure>
  );
}
