import type { ReactNode } from 'react';
import type { SequenceLetter } from '../../../../api/contract/sequences.ts';
import { useCompany } from '../../../data/company.ts';
import { api } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { Clicks } from '../delivery/clicks.tsx';
import { DelayNotice } from '../delivery/delay-notice.tsx';
import { Receipts } from '../delivery/receipts.tsx';

export function LetterResults({ letter, onClose }: { letter: SequenceLetter; onClose: () => void }): ReactNode {
  const { time_zone } = useCompany();
  const params = { newsletter_id: letter.id };
  const query = useApi('GET newsletter/{newsletter_id}', { params }, { refreshInterval: 10_000 });
  const tryNow = (): Promise<unknown> => api('POST newsletter/{newsletter_id}/resume', { params });
  return (
    <Dialog title={letter.subject} shape="wide" onClose={onClose}>
      <Loaded query={query}>
        {(newsletter) => (
          <>
            {newsletter.delay && <DelayNotice delay={newsletter.delay} timeZone={time_zone} onTry={tryNow} />}
            <Receipts newsletter={newsletter} />
            {newsletter.clicks && <Clicks id={letter.id} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
