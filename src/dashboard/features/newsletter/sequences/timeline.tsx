import { ChartNoAxesColumn, Pencil, Trash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { SequenceLetter } from '../../../../api/contract/sequences.ts';
import { t } from '../../../data/language.ts';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { amount } from '../use-newsletter.ts';
import styles from './sequences.module.css';
import { dayOf } from './words.ts';

interface TimelineProps {
  letters: SequenceLetter[];
  hrefOf: (letter: SequenceLetter) => string;
  onResults: (letter: SequenceLetter) => void;
  onDelete: (letter: SequenceLetter) => void;
}

function figuresOf({ receipts, waiting, clicks }: SequenceLetter): [label: string, count: number][] {
  const troubles: [string, number][] = [
    [t('Bounced'), receipts.bounced],
    [t('Marked as spam'), receipts.complained],
    [t('Failed'), receipts.failed],
    [t('Uncertain'), receipts.unknown],
  ];
  const sent = receipts.sent + receipts.complained;
  // Letters that were sent without counted links have no clicks to tell of.
  const clicked: [string, number][] = clicks || sent === 0 ? [[t('Clicked'), clicks?.people ?? 0]] : [];
  return [[t('Sent'), sent], [t('Waiting'), waiting], ...clicked, ...troubles.filter(([, count]) => count > 0)];
}

export function Timeline({ letters, hrefOf, onResults, onDelete }: TimelineProps): ReactNode {
  return (
    <ol className={styles.timeline} aria-label={t('Letters')}>
      {letters.map((letter) => {
        const subject = letter.subject || t('No subject yet');
        return (
          <li key={letter.id}>
            <p className={styles.day}>{dayOf(letter.delay_days)}</p>
            <div className={styles.letter}>
              <div className={styles.heading}>
                <Link href={hrefOf(letter)}>{subject}</Link>
                {Object.values(letter.receipts).some(Boolean) && (
                  <IconButton
                    icon={ChartNoAxesColumn}
                    label={t('Results of “{title}”', { title: subject })}
                    onClick={() => onResults(letter)}
                  />
                )}
                <IconButton
                  icon={Pencil}
                  label={t('Edit “{title}”', { title: subject })}
                  onClick={() => navigate(hrefOf(letter))}
                />
                <IconButton
                  icon={Trash}
                  label={t('Delete “{title}”', { title: subject })}
                  onClick={() => onDelete(letter)}
                />
              </div>
              <dl className={styles.figures}>
                {figuresOf(letter).map(([label, count]) => (
                  <div key={label}>
                    <dt className="muted">{label}</dt>
                    <dd>{amount(count)}</dd>
                  </div>
                ))}
              </dl>
              <Notice tone="danger">
                {letter.problem && `${t('It was not sent at its time.')} ${letter.problem}`}
              </Notice>
              <Notice tone="warning">
                {letter.delay &&
                  t('Copies are waiting for the mail server. The reason: “{reason}”', { reason: letter.delay.reason })}
              </Notice>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
