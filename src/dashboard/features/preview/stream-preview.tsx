import { ExternalLink, Monitor, Smartphone } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import useSWR from 'swr';
import { msg } from '../../../api/messages.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import styles from './preview.module.css';
import { ScaledFrame } from './scaled-frame.tsx';

interface StreamPreviewProps {
  companyName: string;
  /** Omitted: the stream's first page, with the saved plugin settings. */
  itemId?: string;
  /** The preview reloads when this changes. */
  version?: string | number;
}

const DEVICES = [
  { label: msg('Desktop'), icon: Monitor, width: 1040 },
  { label: msg('Phone'), icon: Smartphone, width: 390 },
] as const;

/** Links last an hour, so one that is left open is replaced a little sooner. */
const RENEW_AFTER_MS = 50 * 60 * 1000;

/** An item or the stream as visitors will see it, rendered by the stream's own components. */
export function StreamPreview({ companyName, itemId, version }: StreamPreviewProps): ReactNode {
  const [device, setDevice] = useState(() => DEVICES[window.innerWidth < 700 ? 1 : 0]);
  const link = useSWR(
    ['preview', useId(), companyName, itemId, version],
    () => api('POST previews/', { body: { company_name: companyName, item_id: itemId } }),
    { revalidateOnFocus: false, shouldRetryOnError: false, keepPreviousData: true, refreshInterval: RENEW_AFTER_MS },
  );

  return (
    <div className={styles.preview}>
      <div className={styles.bar}>
        {DEVICES.map((choice) => (
          <Button
            key={choice.label}
            variant="ghost"
            icon={choice.icon}
            aria-pressed={choice === device}
            onClick={() => setDevice(choice)}
          >
            {t(choice.label)}
          </Button>
        ))}
        {link.data && (
          <ButtonLink variant="ghost" icon={ExternalLink} href={link.data.url} external>
            {t('New tab')}
          </ButtonLink>
        )}
      </div>
      <Loaded query={link}>
        {({ url }) => (
          <ScaledFrame
            key={version}
            title={itemId ? t('Preview of the item') : t('Preview of the stream')}
            src={url}
            width={device.width}
          />
        )}
      </Loaded>
    </div>
  );
}
