import type { ReactNode } from 'react';
import type { NewsletterSettings as Values } from '../../../api/contract/newsletter.ts';
import { msg, type Translate } from '../../../api/messages.ts';
import { useCompany } from '../../data/company.ts';
import { t, translated } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { useReadersLanguage } from '../../data/use-readers-language.ts';
import { WEEKDAYS } from '../../shared/time/weekdays.ts';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { Select, TextArea, TextField } from '../../ui/fields/field.tsx';
import { Switch } from '../../ui/fields/toggle.tsx';
import { formatMoment } from '../../ui/format.ts';
import { FormFooter } from '../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { useSaveChanges } from '../../ui/forms/use-save-changes.ts';
import { Card, Stack } from '../../ui/layout/layout.tsx';
import styles from './newsletter.module.css';
import { type Settings, useNewsletterSettings } from './use-newsletter.ts';

const FREQUENCIES = [
  { value: 'off', label: msg('Off') },
  { value: 'weekly', label: msg('Every week') },
  { value: 'monthly', label: msg('Every month') },
];
const DAYS_OF_WEEK = WEEKDAYS.map(({ number, name }) => ({ value: String(number), label: name }));

const usualSubject = (t: Translate, company: string): string => t('New from {company}', { company });

export function NewsletterSettings(): ReactNode {
  return <Loaded query={useNewsletterSettings()}>{(saved) => <SettingsForm saved={saved} />}</Loaded>;
}

/** A mistake left in a field that is hidden would refuse the form, with nowhere to say why. */
function shownOf({ postal_address, reply_to, count_clicks, digest, ...rest }: Values): Partial<Values> {
  const always = { postal_address, reply_to, count_clicks, digest };
  if (digest === 'off') return always;
  const { digest_weekday, digest_day, digest_time, digest_subject, digest_introduction } = rest;
  const day = digest === 'weekly' ? { digest_weekday } : { digest_day };
  return { ...always, ...day, digest_time, digest_subject, digest_introduction };
}

function SettingsForm({ saved }: { saved: Settings }): ReactNode {
  const { company_name, time_zone } = useCompany();
  const form = useApiForm<Values>(saved);
  const digest = form.watch('digest');
  const dayLabel = t('{digest, select, weekly {On} other {On day (1 to 28)}}', { digest });
  const number = (name: 'digest_weekday' | 'digest_day') => ({
    ...form.register(name, { valueAsNumber: true }),
    error: form.errorOf(name),
  });
  const subject = usualSubject(useReadersLanguage(), company_name);
  const saveChanges = useSaveChanges<Values>(saved);
  const save = form.submit(async (values) => {
    const send = (changes: Partial<Values>) => api('PATCH newsletter/settings', { body: { ...changes, company_name } });
    form.reset(await saveChanges(shownOf(values), send));
    notify(t('Newsletter settings saved'));
    await reload();
  });

  return (
    <form noValidate onSubmit={save}>
      <Stack>
        <Card
          title={t('Digest')}
          description={t('Mails what is new on the stream by itself. When nothing is new, nothing is sent.')}
        >
          <div className={styles.fields}>
            <Select label={t('Send a digest')} options={translated(FREQUENCIES)} {...form.field('digest')} />
            {digest === 'weekly' && (
              <Select label={dayLabel} options={translated(DAYS_OF_WEEK)} {...number('digest_weekday')} />
            )}
            {digest === 'monthly' && (
              <TextField label={dayLabel} type="number" min={1} max={28} {...number('digest_day')} />
            )}
            {digest !== 'off' && (
              <TextField
                label={t('At')}
                type="time"
                hint={t('In {zone}', { zone: time_zone.replaceAll('_', ' ') })}
                {...form.field('digest_time')}
              />
            )}
          </div>
          {digest !== 'off' && (
            <>
              <TextField label={t('Subject')} placeholder={subject} {...form.field('digest_subject')} />
              <TextArea label={t('Introduction')} {...form.field('digest_introduction')} />
            </>
          )}
          {saved.next_digest_at && (
            <Notice tone="accent">
              {t('The next one is due {moment}.', { moment: formatMoment(saved.next_digest_at, time_zone) })}
            </Notice>
          )}
        </Card>
        <Card title={t('Sender')} description={t('Newsletters come from “{name}”.', { name: saved.sender.name })}>
          <TextField
            label={t('Postal address')}
            placeholder={saved.sender.postal_address}
            hint={t('Required, and shown at the foot of every newsletter. If this is empty, the intake’s is used.')}
            {...form.field('postal_address')}
          />
          <TextField
            label={t('Replies go to')}
            type="email"
            placeholder={saved.sender.reply_to}
            {...form.field('reply_to')}
          />
        </Card>
        <Card title={t('Clicks')}>
          <Switch
            label={t('Count clicks')}
            hint={t(
              'Links pass through this server, which notes who clicked. Say so in your privacy notice. Opening a mail is never tracked.',
            )}
            {...form.register('count_clicks')}
          />
        </Card>
        <FormFooter form={form} />
      </Stack>
    </form>
  );
}
