import type { ReactNode } from 'react';
import { t } from '../../../data/language.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import type { Draft } from './use-draft.ts';

interface DraftNoticeProps {
  draft: Pick<Draft, 'news' | 'insist' | 'revert'>;
  busy: boolean;
  onCompare: () => void;
}

export function DraftNotice({ draft: { news, insist, revert }, busy, onCompare }: DraftNoticeProps): ReactNode {
  const save = (label: string): ReactNode => (
    <Button busy={busy} onClick={insist}>
      {label}
    </Button>
  );
  switch (news?.kind) {
    case 'conflict':
      return (
        <Notice
          tone="danger"
          actions={
            <>
              <Button onClick={onCompare}>{t('Read their version')}</Button>
              <Button onClick={revert}>{t('Discard my changes')}</Button>
              {save(t('Save my changes'))}
            </>
          }
        >
          {t(
            'Someone else changed this while you were editing. Saving replaces only the fields you changed, and their version stays in the history.',
          )}
        </Notice>
      );
    case 'updated':
      return (
        <Notice tone="warning" actions={<Button onClick={onCompare}>{t('See the history')}</Button>}>
          {t('Someone else changed this draft, and you now see their version. It has not been sent.')}
        </Notice>
      );
    case 'deleted':
      return (
        <Notice tone="danger" actions={save(t('Save as a new draft'))}>
          {t('Someone else has deleted this draft.')}
        </Notice>
      );
    case 'restored':
      return (
        <Notice tone="accent" actions={<Button onClick={revert}>{t('Discard them')}</Button>}>
          {t('Your unsaved changes from last time are back.')}
        </Notice>
      );
    default:
      return null;
  }
}
