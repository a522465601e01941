import { ArrowLeft, Mail, Pause, Play, Plus, Settings2, Trash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Sequence, SequenceLetter } from '../../../../api/contract/sequences.ts';
import { MAX_SEQUENCE_LETTERS } from '../../../../api/sequences.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { ButtonLink, IconButton } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { Page, Row } from '../../../ui/layout/layout.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { ActionButton } from '../action-button.tsx';
import { Readiness } from '../readiness.tsx';
import { useNewsletterHome } from '../use-newsletter.ts';
import { LetterResults } from './letter-results.tsx';
import { SequenceDialog } from './sequence-dialog.tsx';
import { Timeline } from './timeline.tsx';
import { useSequence } from './use-sequence.ts';
import { STATUSES, startOf } from './words.ts';

const LetterEditor = onDemand(async () => (await import('./letter-editor.tsx')).LetterEditor);

function beforeSwitchingOn(status: 'draft' | 'paused'): { title: string; text: string; action: string } {
  return status === 'draft'
    ? {
        title: t('Switch the sequence on?'),
        text: t('It starts for people from now on. Nothing that has already happened sets it off.'),
        action: t('Switch on'),
      }
    : {
        title: t('Resume the sequence?'),
        text: t('Letters that are more than two days overdue are left out, and nobody gets two at once.'),
        action: t('Resume'),
      };
}

export function OneSequence(): ReactNode {
  return useParams().view === 'letter' ? <LetterEditor /> : <Overview />;
}

function Overview(): ReactNode {
  return <Loaded query={useSequence(15_000)}>{(sequence) => <SequencePage sequence={sequence} />}</Loaded>;
}

async function deleteLetter({ id }: SequenceLetter): Promise<void> {
  const text = t('Nobody else gets it, and its numbers go with it.');
  if (!(await ask({ title: t('Delete this letter?'), text, action: t('Delete letter') }))) return;
  await api('DELETE sequence_letters/{letter_id}', { params: { letter_id: id } }).catch(ignoreGone);
  await reload();
}

function SequencePage({ sequence }: { sequence: Sequence }): ReactNode {
  const { id, name, status, problem, people, letters } = sequence;
  const list = `${useNewsletterHome()}/sequences`;
  const params = { sequence_id: id };
  const [isEditing, setEditing] = useState(false);
  const [shown, show] = useState<SequenceLetter>();

  async function toggle(): Promise<void> {
    if (status !== 'on' && !(await ask({ ...beforeSwitchingOn(status), variant: 'primary' }))) return;
    await api('PATCH sequences/{sequence_id}', { params, body: { is_on: status !== 'on' } });
  }

  async function remove(): Promise<void> {
    const text = t('No more of its letters are sent, and it cannot be brought back. To stop it for a while, pause it.');
    if (!(await ask({ title: t('Delete “{title}”?', { title: name }), text, action: t('Delete sequence') }))) return;
    await api('DELETE sequences/{sequence_id}', { params }).catch(ignoreGone);
    navigate(list, { replace: true });
  }

  const add = (
    <ButtonLink variant={letters.length > 0 ? 'secondary' : 'primary'} icon={Plus} href={`${list}/${id}/letter`}>
      {t('Add a letter')}
    </ButtonLink>
  );
  return (
    <Page
      narrow
      title={name}
      description={
        <>
          <Badge tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Badge> {startOf(sequence)}
        </>
      }
      actions={
        <>
          <ButtonLink icon={ArrowLeft} href={list}>
            {t('Sequences')}
          </ButtonLink>
          <IconButton icon={Trash} label={t('Delete sequence')} onClick={() => remove().catch(notifyError)} />
          <IconButton icon={Settings2} label={t('Edit sequence')} onClick={() => setEditing(true)} />
          {status === 'on' ? (
            <ActionButton icon={Pause} action={toggle}>
              {t('Pause')}
            </ActionButton>
          ) : (
            letters.length > 0 && (
              <ActionButton variant="primary" icon={Play} action={toggle}>
                {beforeSwitchingOn(status).action}
              </ActionButton>
            )
          )}
        </>
      }
    >
      <Notice tone="danger">{problem}</Notice>
      <Readiness forSequence />
      {letters.length === 0 ? (
        <EmptyState icon={Mail} title={t('No letters yet')} action={add}>
          {t('Write the first one, and choose the day on which it goes.')}
        </EmptyState>
      ) : (
        <>
          <Timeline
            letters={letters}
            hrefOf={(letter) => `${list}/${id}/letter/${letter.id}`}
            onResults={show}
            onDelete={(letter) => deleteLetter(letter).catch(notifyError)}
          />
          {letters.length < MAX_SEQUENCE_LETTERS && <Row>{add}</Row>}
          <p className="muted">
            {people > 0 &&
              `${t('It has started for {count, plural, one {# person} other {# people}}.', { count: people })} `}
            {t('Each person gets each letter once, and no more of them after unsubscribing.')}
          </p>
        </>
      )}
      {isEditing && <SequenceDialog saved={sequence} onClose={() => setEditing(false)} />}
      {shown && <LetterResults letter={shown} onClose={() => show(undefined)} />}
    </Page>
  );
}
