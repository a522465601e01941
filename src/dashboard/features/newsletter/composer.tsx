import { Send, Trash } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import useSWR from 'swr';
import { navigate } from 'wouter/use-browser-location';
import type { Newsletter, Wording } from '../../../api/contract/newsletter.ts';
import { useCompany } from '../../data/company.ts';
import { api, useUser } from '../../data/session.ts';
import { storage } from '../../data/storage.ts';
import { reload } from '../../data/use-api.ts';
import { ask } from '../../ui/ask.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextArea, TextField } from '../../ui/field.tsx';
import { Page, Stack } from '../../ui/layout.tsx';
import { MailFrame } from '../../ui/mail-frame.tsx';
import { Notice } from '../../ui/notice.tsx';
import { notify } from '../../ui/toast.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { notifyMailed } from '../people/notify-mailed.ts';
import { ItemPicker, type Picked } from './item-picker.tsx';
import styles from './newsletter.module.css';
import { Readiness } from './readiness.tsx';
import { SendDialog } from './send-dialog.tsx';
import { useNewsletterHome } from './use-newsletter.ts';

type Values = Pick<Wording, 'subject' | 'introduction'> & { items: Picked[] };

const wordingOf = ({ items, ...words }: Values): Wording => ({ ...words, item_ids: items.map(({ id }) => id) });

export function Composer({ saved }: { saved?: Newsletter }): ReactNode {
  const { company_id, company_name } = useCompany();
  const home = useNewsletterHome();
  // What is typed and not yet saved outlasts a closed tab.
  const unsaved = `newsletter:${useUser().id}:${saved?.id ?? company_id}`;
  const { subject = '', introduction = '', items = [] } = { ...saved, ...storage.getJson<Values>(unsaved) };
  const form = useApiForm<Values>({ subject, introduction, items });
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => storage.set(unsaved, JSON.stringify(values)),
      }),
    [subscribe, unsaved],
  );

  const id = useRef(saved?.id);
  const [isSending, setSending] = useState(false);
  const html = usePreview(JSON.stringify({ company_name, ...wordingOf(form.watch()) }));

  async function save(values: Values): Promise<{ newsletter_id: string }> {
    const body = wordingOf(values);
    const stored = await (id.current
      ? api('PATCH newsletter/{newsletter_id}', { params: { newsletter_id: id.current }, body })
      : api('POST newsletter/', { body: { ...body, company_name } }));
    id.current = stored.id;
    storage.set(unsaved, null);
    return { newsletter_id: stored.id };
  }

  const saveDraft = form.submit(async (values) => {
    const { newsletter_id } = await save(values);
    notify('Draft saved');
    navigate(`${home}/edit/${newsletter_id}`, { replace: true });
  });
  const sendTest = form.submit(async (values) => {
    const sent = await api('POST newsletter/{newsletter_id}/test', { params: await save(values) });
    notifyMailed('test', sent.email, sent);
  });
  async function send(send_at?: string): Promise<void> {
    const params = await save(form.getValues());
    await api('POST newsletter/{newsletter_id}/send', { params, body: { send_at } });
    navigate(`${home}/edit/${params.newsletter_id}`, { replace: true });
    await reload();
  }
  const discard = form.submit(async () => {
    if (!(await ask({ title: 'Delete this draft?', text: 'It cannot be brought back.', action: 'Delete draft' })))
      return;
    if (id.current) await api('DELETE newsletter/{newsletter_id}', { params: { newsletter_id: id.current } });
    storage.set(unsaved, null);
    navigate(home);
  });

  return (
    <Page
      title={saved ? 'Edit newsletter' : 'New newsletter'}
      description={company_name}
      actions={
        <>
          <IconButton icon={Trash} label="Delete draft" onClick={discard} />
          <Button busy={form.busy} onClick={saveDraft}>
            Save draft
          </Button>
          <Button busy={form.busy} onClick={sendTest}>
            Send me a test
          </Button>
          <Button variant="primary" icon={Send} busy={form.busy} onClick={() => setSending(true)}>
            Send
          </Button>
        </>
      }
    >
      <Notice tone="danger">
        {form.problem ?? (saved?.problem && `It was not sent at its time. ${saved.problem}`)}
      </Notice>
      <Readiness />
      <div className={styles.columns}>
        <Stack>
          <TextField label="Subject" autoComplete="off" maxLength={200} {...form.field('subject')} />
          <TextArea
            label="Introduction"
            hint="Optional. A blank line starts a new paragraph."
            maxLength={5000}
            {...form.field('introduction')}
          />
          <ItemPicker value={form.watch('items')} onChange={(picked) => form.setValue('items', picked)} />
        </Stack>
        {html && <MailFrame title="Preview of the newsletter" html={html} tall />}
      </div>
      {isSending && <SendDialog onSend={send} onClose={() => setSending(false)} />}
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
