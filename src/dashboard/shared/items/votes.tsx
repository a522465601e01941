import { type ReactNode, useState } from 'react';
import type { ItemSummary, Vote } from '../../../api/contract/item.ts';
import { msg } from '../../../api/messages.ts';
import { t } from '../../data/language.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { notify, notifyError } from '../../ui/feedback/toast.tsx';
import { castVote, VOTE_ICONS, VOTES } from './cast-vote.ts';
import { VotesDialog } from './dialogs.ts';

/** Up and down with their counts. Pressing one's own vote again withdraws it. */
const LABELS = { up: msg('Vote up'), down: msg('Vote down') };

export function Votes({ item }: { item: ItemSummary }): ReactNode {
  const [isExplaining, setExplaining] = useState(false);

  async function toggle(vote: Vote): Promise<void> {
    if (item.votes.mine === vote) return castVote(item, null);
    await castVote(item, vote);
    notify(vote === 'up' ? t('Voted up') : t('Voted down'), {
      action: { label: t('Add a reason'), run: () => setExplaining(true) },
    });
  }

  return (
    <>
      {VOTES.map((vote) => (
        <Button
          key={vote}
          variant="ghost"
          icon={VOTE_ICONS[vote]}
          title={t(LABELS[vote])}
          aria-pressed={item.votes.mine === vote}
          onClick={() => toggle(vote).catch(notifyError)}
        >
          <span className="visually-hidden">{t(LABELS[vote])}</span> {item.votes[vote] || null}
        </Button>
      ))}
      {isExplaining && <VotesDialog item={item} onClose={() => setExplaining(false)} />}
    </>
  );
}
