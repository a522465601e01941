import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { rich } from '../../../../api/rich.ts';
import { t } from '../../../data/language.ts';
import styles from './scan.module.css';

/** The secret in three ways: for a camera, for an app on this device, and for typing. */
export function Scan({ uri, secret }: { uri: string; secret: string }): ReactNode {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 3 }))}`;
  return (
    <div className={styles.scan}>
      <img src={picture} alt={t('QR code for your authenticator app')} width={200} height={200} />
      <p className="muted">
        {rich(t, 'Cannot scan it? <a>Open your app</a>, or type this key:', {
          a: (words) => <a href={uri}>{words}</a>,
        })}
      </p>
      <code>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
    </div>
  );
}
