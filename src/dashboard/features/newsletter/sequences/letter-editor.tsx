import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Sequence, SequenceLetter } from '../../../../api/contract/sequences.ts';
import { MAX_DELAY_DAYS } from '../../../../api/sequences.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { notifyMailed } from '../../../shared/mail/notify-mailed.ts';
import { Button, ButtonLink } from '../../../ui/buttons/button.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { NotFound } from '../../../ui/feedback/not-found.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { Page, Stack } from '../../../ui/layout/layout.tsx';
import { ItemPicker } from '../drafts/item-picker.tsx';
import { BodyField, SubjectField } from '../letter/letter-fields.tsx';
import { LetterPreview, usePreview } from '../letter/letter-preview.tsx';
import styles from '../newsletter.module.css';
import { useNewsletterHome } from '../use-newsletter.ts';
import { useLetter, wordingOf } from './use-letter.ts';
import { useSequence } from './use-sequence.ts';
import { TRIGGERS } from './words.ts';

export function LetterEditor(): ReactNode {
  const { letterId } = useParams();
  return (
    <Loaded query={useSequence()} quiet>
      {(sequence) => {
        const letter = sequence.letters.find(({ id }) => id === letterId);
        return letterId && !letter ? <NotFound /> : <Editor key={letterId} {...{ sequence, letter }} />;
      }}
    </Loaded>
  );
}

function Editor({ sequence, letter }: { sequence: Sequence; letter?: SequenceLetter }): ReactNode {
  const back = `${useNewsletterHome()}/sequences/${sequence.id}`;
  const { form, isChanged, isRestored, save, revert } = useLetter(sequence, letter);
  const preview = usePreview(wordingOf(form.watch()));

  const worded = (name: 'subject' | 'content') => ({
    value: form.watch(name),
    onChange(value: string): void {
      form.setValue(name, value);
      form.clearErrors(name);
    },
    error: form.errorOf(name) ?? preview.faultIn(name),
  });

  const sendTest = form.submit(async (values) => {
    const params = { sequence_id: sequence.id };
    const sent = await api('POST sequences/{sequence_id}/test', { params, body: wordingOf(values) });
    notifyMailed('test', sent.email, sent);
  });

  const saveAndLeave = form.submit(async (values) => {
    if (!(await save(values))) return;
    notify(t('Letter saved'));
    navigate(back, { replace: true });
  });

  const discard = <Button onClick={revert}>{t('Discard changes')}</Button>;
  return (
    <Page
      title={letter ? t('Edit letter') : t('New letter')}
      description={isChanged ? `${sequence.name} · ${t('Unsaved changes')}` : sequence.name}
      actions={
        <>
          <ButtonLink icon={ArrowLeft} href={back}>
            {t('Sequence')}
          </ButtonLink>
          {isChanged && !isRestored && discard}
          <Button busy={form.busy} onClick={sendTest}>
            {t('Send me a test')}
          </Button>
          <Button variant="primary" busy={form.busy} onClick={saveAndLeave}>
            {t('Save letter')}
          </Button>
        </>
      }
    >
      <Notice tone="danger">{form.problem}</Notice>
      {isRestored && <Notice actions={discard}>{t('This browser has kept changes that you did not save.')}</Notice>}
      {sequence.status === 'on' && (
        <Notice>
          {t('The sequence is on, so what you save goes to whoever is due next. Nobody gets a letter twice.')}
        </Notice>
      )}
      <div className={styles.columns}>
        <Stack>
          <TextField
            label={t(TRIGGERS[sequence.trigger].days)}
            hint={t('With 0, it goes at once.')}
            type="number"
            min={0}
            max={MAX_DELAY_DAYS}
            {...form.field('delay_days')}
          />
          <SubjectField {...worded('subject')} />
          <BodyField {...worded('content')} />
          <Notice tone="danger">{preview.faultIn('item_ids')}</Notice>
          <ItemPicker value={form.watch('items')} onChange={(picked) => form.setValue('items', picked)} />
        </Stack>
        <LetterPreview preview={preview} />
      </div>
    </Page>
  );
}
