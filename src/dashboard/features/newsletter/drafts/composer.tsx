import { History, Send, Trash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { Newsletter, NewsletterVersion } from '../../../../api/contract/newsletter.ts';
import { useCompany } from '../../../data/company.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { notifyMailed } from '../../../shared/mail/notify-mailed.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify, warn } from '../../../ui/feedback/toast.tsx';
import { TextArea } from '../../../ui/fields/field.tsx';
import { Switch } from '../../../ui/fields/toggle.tsx';
import { Page, Stack } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { BodyField, SubjectField } from '../letter/letter-fields.tsx';
import { LetterPreview, usePreview } from '../letter/letter-preview.tsx';
import styles from '../newsletter.module.css';
import { Readiness } from '../readiness.tsx';
import { AudiencePicker } from '../segments/audience-picker.tsx';
import { useNewsletterHome } from '../use-newsletter.ts';
import { DraftNotice } from './draft-notice.tsx';
import { ItemPicker } from './item-picker.tsx';
import { SendDialog } from './send-dialog.tsx';
import { valuesOf, wordingOf } from './unsaved.ts';
import { type DraftProps, useDraft } from './use-draft.ts';
import { VersionsDialog } from './versions-dialog.tsx';

export function Composer(props: DraftProps): ReactNode {
  const { company_name } = useCompany();
  const home = useNewsletterHome();
  const draft = useDraft(props);
  const { form, base, news, isChanged, withSaved, unlessOvertaken } = draft;
  const [toSend, setToSend] = useState<Newsletter>();
  const [showsHistory, setShowsHistory] = useState(false);
  const preview = usePreview(wordingOf(form.watch()));
  // Digests and programs write one. Once shown it stays, so that it does not vanish while it is emptied.
  const [hasIntroduction, setHasIntroduction] = useState(false);
  if (!hasIntroduction && form.watch('introduction')) setHasIntroduction(true);

  const worded = (name: 'subject' | 'content') => ({
    value: form.watch(name),
    onChange(value: string): void {
      form.setValue(name, value);
      form.clearErrors(name);
    },
    error: form.errorOf(name) ?? preview.faultIn(name),
  });

  const sendTest = withSaved(async ({ id }) => {
    const sent = await api('POST newsletter/{newsletter_id}/test', { params: { newsletter_id: id } });
    notifyMailed('test', sent.email, sent);
  });

  async function send({ id, version }: Newsletter, send_at?: string): Promise<void> {
    const call = { params: { newsletter_id: id }, body: { send_at, version } };
    // After a lost reply too, the screen shows whether it is going out.
    await unlessOvertaken(() => api('POST newsletter/{newsletter_id}/send', call)).finally(() => reload());
  }

  const discard = form.submit(async () => {
    if (
      !(await ask({ title: t('Delete this draft?'), text: t('It cannot be brought back.'), action: t('Delete draft') }))
    )
      return;
    if (base) {
      const params = {
        newsletter_id: base.id,
        version: news?.kind === 'conflict' ? news.theirs.version : base.version,
      };
      const remove = () => api('DELETE newsletter/{newsletter_id}', { params }).catch(ignoreGone);
      if (!(await unlessOvertaken(remove)))
        return warn(t('It has changed since you opened it, so it was not deleted.'));
    }
    draft.forget();
    navigate(home, { replace: true });
  });

  function putBack(version: NewsletterVersion): void {
    const before = form.getValues();
    form.reset(valuesOf(version));
    setShowsHistory(false);
    notify(t('Version {version} is in the form. Save to keep it.', { version: version.version }), {
      undo: () => form.reset(before),
    });
  }

  return (
    <Page
      title={base ? t('Edit newsletter') : t('New newsletter')}
      description={isChanged ? `${company_name} · ${t('Unsaved changes')}` : company_name}
      actions={
        <>
          <IconButton icon={Trash} label={t('Delete draft')} onClick={discard} />
          {base && <IconButton icon={History} label={t('History')} onClick={() => setShowsHistory(true)} />}
          <Button busy={form.busy} onClick={withSaved(() => notify(t('Draft saved')))}>
            {t('Save draft')}
          </Button>
          <Button busy={form.busy} onClick={sendTest}>
            {t('Send me a test')}
          </Button>
          <Button variant="primary" icon={Send} busy={form.busy} onClick={withSaved(setToSend)}>
            {t('Send')}
          </Button>
        </>
      }
    >
      <Notice tone="danger">
        {form.problem ?? (base?.problem && `${t('It was not sent at its time.')} ${base.problem}`)}
      </Notice>
      <DraftNotice draft={draft} busy={form.busy} onCompare={() => setShowsHistory(true)} />
      <Readiness />
      <div className={styles.columns}>
        <Stack>
          <AudiencePicker value={form.watch('segment')} onChange={(chosen) => form.setValue('segment', chosen)} />
          <SubjectField {...worded('subject')} />
          {hasIntroduction && (
            <TextArea
              label={t('Introduction')}
              hint={t('Plain text, above the letter.')}
              maxLength={5000}
              {...form.field('introduction')}
              error={form.errorOf('introduction') ?? preview.faultIn('introduction')}
            />
          )}
          <BodyField {...worded('content')} />
          <Notice tone="danger">{preview.faultIn('item_ids')}</Notice>
          <ItemPicker value={form.watch('items')} onChange={(picked) => form.setValue('items', picked)} />
          <Switch
            label={t('Send articles in full')}
            hint={t('Gated items, and articles too long for one mail, keep their teaser.')}
            checked={form.watch('full_text')}
            onChange={({ target }) => form.setValue('full_text', target.checked)}
          />
        </Stack>
        <LetterPreview preview={preview} />
      </div>
      {toSend && (
        <SendDialog segment={toSend.segment} onSend={(at) => send(toSend, at)} onClose={() => setToSend(undefined)} />
      )}
      {base && showsHistory && (
        <VersionsDialog
          id={base.id}
          onUse={news?.kind === 'conflict' ? undefined : putBack}
          onClose={() => setShowsHistory(false)}
        />
      )}
    </Page>
  );
}
