import { Check, Undo2 } from 'lucide-react';
import { type ReactNode, useTransition } from 'react';
import { Link } from 'wouter';
import type { OfferClaim } from '../../../api/contract/offers.ts';
import { t } from '../../data/language.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { formatDay, formatMoment } from '../../ui/format.ts';
import styles from './offers.module.css';

interface ClaimCardProps {
  claim: OfferClaim;
  timeZone: string;
  leadPath: string;
  onChange: (redeemed: boolean) => Promise<void>;
}

export function ClaimCard({ claim, timeZone, leadPath, onChange }: ClaimCardProps): ReactNode {
  const { code, offer, terms, lead, claimed_at, has_ended, redeemed_at, redeemed_by } = claim;
  const [busy, start] = useTransition();
  return (
    <li className={styles.claim} data-redeemed={Boolean(redeemed_at)}>
      <div className={styles.text}>
        <p className={styles.code}>
          <strong>{code}</strong>
          {redeemed_at ? (
            <Badge tone="warning">{t('Used')}</Badge>
          ) : (
            has_ended && <Badge tone="danger">{t('Ended')}</Badge>
          )}
        </p>
        <p>{offer.title}</p>
        <p className="muted">
          {lead ? <Link href={leadPath}>{lead.name || lead.email}</Link> : t('Someone who has been erased')} ·{' '}
          {t('claimed {day}', { day: formatDay(claimed_at, timeZone) })}
        </p>
        {redeemed_at && (
          <p className="muted">
            {redeemed_by
              ? t('Redeemed {moment} by {name}', { moment: formatMoment(redeemed_at, timeZone), name: redeemed_by })
              : t('Redeemed {moment}', { moment: formatMoment(redeemed_at, timeZone) })}
          </p>
        )}
        {terms && (
          <details>
            <summary>{t('Terms')}</summary>
            {terms}
          </details>
        )}
      </div>
      <Button
        variant={redeemed_at ? 'ghost' : 'primary'}
        icon={redeemed_at ? Undo2 : Check}
        busy={busy}
        onClick={() => start(() => onChange(!redeemed_at))}
      >
        {redeemed_at ? t('Mark as unused') : t('Redeem')}
      </Button>
    </li>
  );
}
