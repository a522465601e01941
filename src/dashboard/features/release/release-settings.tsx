import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Reply } from '../../../api/contract/index.ts';
import type { StreamingSettings } from '../../../api/contract/streaming.ts';
import { NETWORKS, networks } from '../../../api/networks.ts';
import { timeSetting } from '../../../api/post-times.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import type { SectionProps } from '../../shared/settings/sectioned-page.tsx';
import { WEEKDAYS } from '../../shared/time/weekdays.ts';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { FieldNote, TextField } from '../../ui/fields/field.tsx';
import { Checkbox, Switch } from '../../ui/fields/toggle.tsx';
import { FormFooter } from '../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Card, Stack } from '../../ui/layout/layout.tsx';
import styles from './release.module.css';

type Limit = Extract<keyof StreamingSettings, `${string}_limit`>;

export function ReleaseSettings({ settings: { company_name } }: SectionProps): ReactNode {
  const query = useApi('GET articles/streaming_settings/{company_name}', { params: { company_name } }, { fresh: true });
  return <Loaded query={query}>{(saved) => <ReleaseForm saved={saved} />}</Loaded>;
}

function ReleaseForm({ saved }: { saved: Reply<'GET articles/streaming_settings/{company_name}'> }): ReactNode {
  const { company_name, time_zone, ...values } = saved;
  const form = useApiForm<StreamingSettings>(values);
  const weekdays = form.watch('weekdays');
  const limit = (name: Limit) => ({
    type: 'number',
    min: 0,
    max: 100,
    ...form.register(name, { valueAsNumber: true }),
    error: form.errorOf(name),
  });

  const save = form.submit(async (typed) => {
    // Only what was changed here, so that a colleague's other changes stand.
    const before: Record<string, unknown> = form.formState.defaultValues ?? {};
    const body = Object.fromEntries(
      Object.entries(typed).filter(([name, value]) => String(value) !== String(before[name])),
    );
    form.reset(await api('PATCH articles/streaming_settings/{company_name}', { params: { company_name }, body }));
    notify('Release settings saved');
    await reload();
  });

  return (
    <form noValidate onSubmit={save}>
      <Stack>
        <Card title="Schedule" description="Queued items go to the stream by themselves, in their order.">
          <div className={styles.pair}>
            <TextField
              label="Time of day"
              type="time"
              hint={
                <>
                  In <Link href="/admin/settings">{time_zone.replaceAll('_', ' ')}</Link>
                </>
              }
              {...form.field('release_time')}
            />
            <TextField label="Items a day" hint="With 0, only pinned items go out." {...limit('stream_limit')} />
          </div>
          <fieldset className={styles.weekdays}>
            <legend>Days</legend>
            {WEEKDAYS.map(({ number, short }) => (
              <Checkbox
                key={number}
                label={short}
                checked={weekdays.includes(number)}
                onChange={({ target }) =>
                  form.setValue(
                    'weekdays',
                    target.checked ? [...weekdays, number].sort() : weekdays.filter((day) => day !== number),
                  )
                }
              />
            ))}
          </fieldset>
          <FieldNote error={form.errorOf('weekdays')} />
          <Switch label="Pause the queue" hint="Nothing goes out, pinned or not." {...form.field('paused')} />
        </Card>
        <Card title="The client">
          <Switch
            label="The client must approve each item"
            hint="Silence is never approval, and an edit voids it. What waits does not hold up the rest."
            {...form.field('approval_required')}
          />
          <Switch label="Mail a preview two days before" {...form.field('send_2_days_before')} />
          <Switch
            label="Mail a preview one day before"
            hint="Previews link to the queue without a password."
            {...form.field('send_1_day_before')}
          />
        </Card>
        <Card
          title="Social posts"
          description="A released item is posted to each network with room left that day: at once, or when its time of day next comes. An item counts once, however many accounts it goes to."
        >
          {networks.map((network) => {
            const { label, shortLabel, limitSetting, stopSetting } = NETWORKS[network];
            return (
              <div key={network} className={styles.network}>
                <TextField label={`${label} posts a day`} {...limit(limitSetting)} />
                <TextField
                  label={`Time of day on ${shortLabel}`}
                  type="time"
                  {...form.register(timeSetting(network), { setValueAs: (typed: string | null) => typed || null })}
                  error={form.errorOf(timeSetting(network))}
                />
                <Switch label={`Pause ${label}`} {...form.field(stopSetting)} />
              </div>
            );
          })}
        </Card>
        <FormFooter form={form} />
      </Stack>
    </form>
  );
}
