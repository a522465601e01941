import { type ReactNode, useMemo } from 'react';
import type { Changes } from '../../../api/contract/release.ts';
import { t } from '../../data/language.ts';
import { compare, type Piece } from './compare.ts';
import styles from './review.module.css';

/** What went is struck through, and what came is underlined. */
export function Comparison({ parts, others }: Pick<Changes, 'parts' | 'others'>): ReactNode {
  const compared = useMemo(
    () => parts.map(({ label, before, after }) => ({ label, paragraphs: compare(before, after) })),
    [parts],
  );
  return (
    <div className={styles.comparison}>
      {compared.map(({ label, paragraphs }) => (
        <section key={label}>
          <h3>{label}</h3>
          {paragraphs.map((pieces, index) => (
            <p key={`${index} ${pieces.length}`} dir="auto">
              {pieces.map(show)}
            </p>
          ))}
        </section>
      ))}
      {others.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {parts.length + others.length === 0 && (
        <p>{t('The words are the same. Only the layout or a setting has changed.')}</p>
      )}
    </div>
  );
}

function show({ value, added, removed }: Piece, index: number): ReactNode {
  const Mark = added ? 'ins' : removed ? 'del' : 'span';
  return <Mark key={index}>{value}</Mark>;
}
