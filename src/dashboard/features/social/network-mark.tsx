import type { ReactNode } from 'react';
import type { Network } from '../../../api/networks.ts';
import styles from './social.module.css';

const STROKES: Record<Network, string> = {
  facebook: 'M17 3.5h-2a4 4 0 0 0-4 4V21M7 11h9',
  linkedin: 'M5 10v10M5 5v.2M11 20V10m0 4.5a4.25 4.25 0 0 1 8.5 0V20',
  twitter: 'M4 4h4l12 16h-4zm15 0-5.6 6.4m-2.8 3.2L5 20',
  gbp: 'M17.7 6.3A8 8 0 1 0 20 12h-7.5',
};

/** `tile` sets it on the network's colour. */
export function NetworkMark({ network, tile }: { network: Network; tile?: boolean }): ReactNode {
  return (
    <svg className={styles.mark} data-tile={tile && network} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[network]} />
    </svg>
  );
}
