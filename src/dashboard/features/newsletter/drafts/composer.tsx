import { History, Send, Trash } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import useSWR from 'swr';
import { navigate } from 'wouter/use-browser-location';
import type { Newsletter, NewsletterVersion } from '../../../../api/contract/newsletter.ts';
import { useCompany } from '../../../data/company.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { notifyMailed } from '../../../shared/mail/notify-mailed.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { MailFrame } from '../../../ui/display/mail-frame.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify, warn } from '../../../ui/feedback/toast.tsx';
import { TextArea, TextField } from '../../../ui/fields/field.tsx';
import { Switch } from '../../../ui/fields/toggle.tsx';
import { Page, Stack } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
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
  const html = usePreview(JSON.stringify({ company_name, ...wordingOf(form.watch()) }));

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
    if (!(await ask({ title: 'Delete this draft?', text: 'It cannot be brought back.', action: 'Delete draft' })))
      return;
    if (base) {
      const params = {
        newsletter_id: base.id,
        version: news?.kind === 'conflict' ? news.theirs.version : base.version,
      };
      const remove = () => api('DELETE newsletter/{newsletter_id}', { params }).catch(ignoreGone);
      if (!(await unlessOvertaken(remove))) return warn('It has changed since you opened it, so it was not deleted.');
    }
    draft.forget();
    navigate(home, { replace: true });
  });

  function putBack(version: NewsletterVersion): void {
    const before = form.getValues();
    form.reset(valuesOf(version));
    setShowsHistory(false);
    notify(`Version ${version.version} is in the form. Save to keep it.`, { undo: () => form.reset(before) });
  }

  return (
    <Page
      title={base ? 'Edit newsletter' : 'New newsletter'}
      description={isChanged ? `${company_name} · Unsaved changes` : company_name}
      actions={
        <>
          <IconButton icon={Trash} label="Delete draft" onClick={discard} />
          {base && <IconButton icon={History} label="History" onClick={() => setShowsHistory(true)} />}
          <Button busy={form.busy} onClick={withSaved(() => notify('Draft saved'))}>
            Save draft
          </Button>
          <Button busy={form.busy} onClick={sendTest}>
            Send me a test
          </Button>
          <Button variant="primary" icon={Send} busy={form.busy} onClick={withSaved(setToSend)}>
            Send
          </Button>
        </>
      }
    >
      <Notice tone="danger">{form.problem ?? (base?.problem && `It was not sent at its time. ${base.problem}`)}</Notice>
      <DraftNotice draft={draft} busy={form.busy} onCompare={() => setShowsHistory(true)} />
      <Readiness />
      <div className={styles.columns}>
        <Stack>
          <AudiencePicker value={form.watch('segment')} onChange={(chosen) => form.setValue('segment', chosen)} />
          <TextField label="Subject" autoComplete="off" maxLength={200} {...form.field('subject')} />
          <TextArea
            label="Introduction"
            hint="Optional. A blank line starts a new paragraph."
            maxLength={5000}
            {...form.field('introduction')}
          />
          <ItemPicker value={form.watch('items')} onChange={(picked) => form.setValue('items', picked)} />
          <Switch
            label="Send articles in full"
            hint="Gated items, and articles too long for one mail, keep their teaser."
            checked={form.watch('full_text')}
            onChange={({ target }) => form.setValue('full_text', target.checked)}
          />
        </Stack>
        {html && <MailFrame title="Preview of the newsletter" html={html} tall />}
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

/** The mail for a request body, asked for once typing pauses. */
function usePreview(body: string): string | undefined {
  const [settled, setSettled] = useState(body);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(body), 600);
    return () => clearTimeout(timer);
  }, [body]);
  const preview = () => api('POST newsletter/preview', { body: JSON.parse(settled) });
  return useSWR(['newsletter preview', settled], preview, { keepPreviousData: true }).data?.html;
}
