import type { ReactNode } from 'react';
import type { CastVote } from '../../../api/contract/any-item.ts';
import { rich } from '../../../api/rich.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { useApi } from '../../data/use-api.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { TextArea } from '../../ui/fields/field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Row, Stack } from '../../ui/layout/layout.tsx';
import { Dialog } from '../../ui/overlays/dialog.tsx';
import { castVote, VOTE_ICONS, VOTES } from './cast-vote.ts';
import type { ItemDialogProps } from './dialogs.ts';
import styles from './votes-dialog.module.css';

export function VotesDialog({ item, onClose }: ItemDialogProps): ReactNode {
  const { id: userId } = useUser();
  const query = useApi('GET items/{item_id}/votes', { params: { item_id: item.id } }, { fresh: true });
  return (
    <Dialog title={t('Votes and reasons')} onClose={onClose}>
      <p className="muted">{item.title}</p>
      <Loaded query={query}>
        {({ items }) => (
          <>
            {items.map((cast) => cast.user_id !== userId && <OtherVote key={cast.user_id} {...cast} />)}
            <OwnVote item={item} onClose={onClose} cast={items.find(({ user_id }) => user_id === userId)} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function OtherVote({ name, vote, reason }: CastVote): ReactNode {
  const Icon = VOTE_ICONS[vote];
  return (
    <div className={styles.castVote}>
      <Icon />
      <div>
        {rich(t, '<b>{name}</b> voted {vote, select, up {up} other {down}}', {
          name,
          vote,
          b: (words) => <strong>{words}</strong>,
        })}
        <p className="muted">{reason}</p>
      </div>
    </div>
  );
}

function OwnVote({ item, cast, onClose }: ItemDialogProps & { cast?: CastVote }): ReactNode {
  const form = useApiForm({ vote: cast?.vote ?? 'up', reason: cast?.reason ?? '' });
  return (
    <form onSubmit={form.submit(({ vote, reason }) => castVote(item, vote, reason).then(onClose))}>
      <Stack>
        <Row>
          {VOTES.map((vote) => (
            <Button
              key={vote}
              icon={VOTE_ICONS[vote]}
              aria-pressed={form.watch('vote') === vote}
              onClick={() => form.setValue('vote', vote)}
            >
              {vote === 'up' ? t('More like this') : t('Less like this')}
            </Button>
          ))}
        </Row>
        <TextArea
          label={t('Your reason')}
          hint={t('Optional. It guides what is written next.')}
          {...form.field('reason')}
        />
        <Notice tone="danger">{form.problem}</Notice>
        <Row end>
          <Button type="submit" variant="primary" busy={form.busy}>
            {t('Save vote')}
          </Button>
        </Row>
      </Stack>
    </form>
  );
}
