import { Download, ExternalLink, Eye } from 'lucide-react';
import type { ComponentType } from 'react';
import { type ReactNode, useRef, useState } from 'react';
import { hasTrait } from '../../../api/content-types.ts';
import type { Item } from '../../../api/contract/item.ts';
import { NETWORKS, networks } from '../../../api/networks.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { downloadReport } from '../../shared/items/calls.ts';
import { timesOf } from '../../shared/items/describe.ts';
import type { ItemDialogProps } from '../../shared/items/dialogs.ts';
import { useItem } from '../../shared/items/use-item.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notifyError } from '../../ui/feedback/toast.tsx';
import { Facts, Row } from '../../ui/layout/layout.tsx';
import { Dialog } from '../../ui/overlays/dialog.tsx';
import { ApprovalForm } from './approval-form.tsx';
import { SinceLastRead } from './since-last-read.tsx';

/** What the screen adds from other features. */
export interface ReadingSlots {
  /** The item's text, then `children`, then its comments. */
  Body: ComponentType<{ item: Item; children: ReactNode }>;
  /** Between the item and the buttons that approve it. */
  History: ComponentType<{ itemId: string }>;
  PreviewDialog: ComponentType<ItemDialogProps>;
}

/** Everything that an approval covers, as plain reading. */
export function ReadingDialog({ item, slots, onClose }: ItemDialogProps & { slots: ReadingSlots }): ReactNode {
  const query = useItem(item);
  const isClient = useUser().role === 'client';
  const [isPreviewing, setPreviewing] = useState(false);
  const changes = useRef<HTMLElement>(null);
  return (
    <Dialog title={query.data?.title ?? item.title} shape="wide" onClose={onClose}>
      <Row>
        {item.status === 'stream' && !item.is_hidden ? (
          <ButtonLink icon={ExternalLink} href={item.url} external>
            {t('Open live page')}
          </ButtonLink>
        ) : (
          <Button icon={Eye} onClick={() => setPreviewing(true)}>
            {t('See it as visitors will')}
          </Button>
        )}
        {hasTrait(item.type, 'file') && (
          <Button icon={Download} onClick={() => downloadReport(item).catch(notifyError)}>
            {t('Download PDF')}
          </Button>
        )}
      </Row>
      <Loaded query={query}>
        {(stored) => (
          <>
            {isClient && <SinceLastRead key={stored.version} item={stored} summaryRef={changes} />}
            {timesOf(stored) && <p className="muted">{[timesOf(stored), stored.venue].filter(Boolean).join(' · ')}</p>}
            <slots.Body item={stored}>
              {hasTrait(stored.type, 'claimable') && (
                <Facts
                  facts={{
                    [t('Terms')]: stored.terms || t('None'),
                    [t('Code')]: stored.shared_code || t('One for each person'),
                    [t('Limit')]: stored.capacity ?? t('None'),
                  }}
                />
              )}
              <Captions captions={stored.captions} />
            </slots.Body>
            <slots.History itemId={item.id} />
            {stored.status === 'queue' && (
              <ApprovalForm item={stored} onShowChanges={() => changes.current?.focus()} onDecided={onClose} />
            )}
          </>
        )}
      </Loaded>
      {isPreviewing && <slots.PreviewDialog item={item} onClose={() => setPreviewing(false)} />}
    </Dialog>
  );
}

function Captions({ captions }: Pick<Item, 'captions'>): ReactNode {
  const written = networks.filter((network) => captions[network]);
  if (written.length === 0) return null;
  return (
    <DataList label={t('Social posts')}>
      {written.map((network) => (
        <DataRow
          key={network}
          title={t('Post for {network}', { network: NETWORKS[network].label })}
          detail={captions[network]}
        />
      ))}
    </DataList>
  );
}
