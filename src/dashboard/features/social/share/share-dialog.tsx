import { type ReactNode, useId, useState } from 'react';
import type { Captions, Item } from '../../../../api/contract/item.ts';
import type { PostDraft } from '../../../../api/contract/social.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { useApi } from '../../../data/use-api.ts';
import { editItem, type ItemRef } from '../../../shared/items/calls.ts';
import { useItem } from '../../../shared/items/use-item.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { NetworkMark } from '../network-mark.tsx';
import { badgeOf } from '../posts/describe-post.ts';
import { usePostPolling } from '../posts/use-post-polling.ts';
import styles from '../social.module.css';
import { SharePanel } from './share-panel.tsx';

interface ShareDialogProps {
  item: ItemRef & { title: string };
  /** The one to show first. */
  network?: Network;
  onClose: () => void;
}

export function ShareDialog({ item: { id, type, title }, network, onClose }: ShareDialogProps): ReactNode {
  const itemQuery = useItem({ id, type });
  const sharing = useApi('GET items/{item_id}/sharing', { params: { item_id: id } }, { fresh: true });
  const drafts = sharing.data?.networks ?? [];
  usePostPolling(
    drafts.flatMap(({ posts }) => posts),
    sharing.mutate,
  );

  const [chosen, setChosen] = useState(network);
  const [typed, setTyped] = useState<Captions>({});
  const [isLeaving, setLeaving] = useState(false);
  const draft =
    drafts.find((each) => each.network === chosen) ?? drafts.find((each) => each.connection.account_name) ?? drafts[0];
  const changed = drafts.filter((each) => (typed[each.network] ?? each.caption).trim() !== each.caption);

  async function save(item: Item): Promise<void> {
    if (changed.length === 0) return;
    const captions = { ...item.captions };
    for (const { network, suggested_caption } of changed) {
      const caption = typed[network]?.trim();
      // The suggestion is not stored, so that it goes on following the title.
      captions[network] = caption && caption !== suggested_caption ? caption : undefined;
    }
    await editItem(item, { captions, version: item.version });
    await sharing.mutate();
    setTyped({});
    setLeaving(false);
  }

  return (
    // Escape closes a native dialog at once, so one that is kept open must be made anew.
    <Dialog
      key={String(isLeaving)}
      title={`Share “${title}”`}
      shape="wide"
      onClose={changed.length > 0 && !isLeaving ? () => setLeaving(true) : onClose}
    >
      <Notice tone="warning" actions={<Button onClick={onClose}>Discard and close</Button>}>
        {isLeaving && changed.length > 0 && 'Your changes to the captions are not saved.'}
      </Notice>
      <Loaded query={itemQuery}>
        {(item) => (
          <Loaded query={sharing}>
            {() =>
              draft && (
                <>
                  <NetworkChoice drafts={drafts} chosen={draft.network} onChoose={setChosen} />
                  <SharePanel
                    key={draft.network}
                    item={item}
                    draft={draft}
                    caption={typed[draft.network] ?? draft.caption}
                    onType={(caption) => setTyped({ ...typed, [draft.network]: caption })}
                    unsaved={changed.length}
                    save={() => save(item)}
                  />
                </>
              )
            }
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}

interface NetworkChoiceProps {
  drafts: PostDraft[];
  chosen: Network;
  onChoose: (network: Network) => void;
}

function NetworkChoice({ drafts, chosen, onChoose }: NetworkChoiceProps): ReactNode {
  const name = useId();
  return (
    <div className={styles.networks} role="radiogroup" aria-label="Network">
      {drafts.map(({ network, post, connection }) => {
        const idle = { label: connection.account_name ? 'Not posted' : 'Not connected', tone: 'neutral' } as const;
        const { label, tone } = post ? badgeOf(post) : idle;
        return (
          <label key={network}>
            <input type="radio" name={name} checked={network === chosen} onChange={() => onChoose(network)} />
            <NetworkMark network={network} tile />
            {NETWORKS[network].shortLabel} <Badge tone={tone}>{label}</Badge>
          </label>
        );
      })}
    </div>
  );
}
