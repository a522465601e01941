import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { notifyError } from '../../ui/toast.tsx';
import { downloadReport } from './calls.ts';
import type { ItemDialogProps } from './dialogs.tsx';
import { ItemBody } from './item-body.tsx';
import { startOf } from './item-row.tsx';
import { useItem } from './use-item.ts';

/** An item for plain reading. */
export function ItemPreview({ item, onClose }: ItemDialogProps): ReactNode {
  const query = useItem(item);
  const occasion = [startOf(item), item.venue].filter(Boolean).join(' · ');
  return (
    <Dialog title={item.title} shape="wide" onClose={onClose}>
      {occasion && <p className="muted">{occasion}</p>}
      {item.type === 'reports' && (
        <Row>
          <Button icon={Download} onClick={() => downloadReport(item).catch(notifyError)}>
            Download PDF
          </Button>
        </Row>
      )}
      <Loaded query={query}>{(stored) => <ItemBody {...stored} />}</Loaded>
    </Dialog>
  );
}
