import type { ReactNode } from 'react';
import type { PostPreview } from '../../../../api/contract/social-posts.ts';
import { MAX_CAPTION_LENGTH, NETWORKS } from '../../../../api/networks.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { TextArea } from '../../../ui/fields/field.tsx';
import styles from './composed.module.css';
import type { Values } from './use-draft.ts';

interface NetworkTextProps {
  preview: PostPreview;
  values: Values;
  onChange: (texts: Values['texts']) => void;
}

/** A network's count, and its own text if it has one. */
export function NetworkText({
  preview: { network, length, limit },
  values: { text, texts },
  onChange,
}: NetworkTextProps): ReactNode {
  const { shortLabel } = NETWORKS[network];
  const { [network]: own, ...others } = texts;
  return (
    <>
      {own !== undefined && (
        <TextArea
          label={`Text for ${shortLabel}`}
          dir="auto"
          maxLength={MAX_CAPTION_LENGTH}
          value={own}
          onChange={({ target }) => onChange({ ...texts, [network]: target.value })}
        />
      )}
      <div className={styles.count} data-over={length > limit}>
        <span>
          {length.toLocaleString()} of {limit.toLocaleString()} characters
        </span>
        <Button variant="ghost" onClick={() => onChange(own === undefined ? { ...texts, [network]: text } : others)}>
          {own === undefined ? `Change for ${shortLabel}` : `Use the main text for ${shortLabel}`}
        </Button>
      </div>
    </>
  );
}
