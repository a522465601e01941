import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import styles from '../../ui/prose.module.css';
import { useItem } from './use-item.ts';

export function ItemPreview({ item, onClose }: { item: ItemSummary; onClose: () => void }): ReactNode {
  const query = useItem(item);
  return (
    <Dialog title={item.title} shape="wide" onClose={onClose}>
      <Loaded query={query}>
        {({ image, image_description, description, content }) => (
          <article className={styles.prose}>
            {image && (
              <img
                src={image.url}
                srcSet={image.srcset}
                sizes="700px"
                width={image.width}
                height={image.height}
                alt={image_description}
              />
            )}
            {description && <p className="muted">{description}</p>}
            {/* The server sanitises HTML on the way in. */}
            <div className={styles.prose} dangerouslySetInnerHTML={{ __html: content }} />
          </article>
        )}
      </Loaded>
    </Dialog>
  );
}
