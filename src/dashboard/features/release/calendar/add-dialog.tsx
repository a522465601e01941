import { type ReactNode, use, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { CONTENT_TYPES, type ContentType, contentTypes, editorPath } from '../../../../api/content-types.ts';
import type { ItemSummary } from '../../../../api/contract/item.ts';
import { describeError } from '../../../../api/errors.ts';
import { newRequestKey } from '../../../../api/request.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { CompanyContext } from '../../../data/company.ts';
import { api } from '../../../data/session.ts';
import { reload, useApi } from '../../../data/use-api.ts';
import { batchOf, createItem } from '../../../shared/items/calls.ts';
import { hasPassed, REASONS } from '../../../shared/items/release-note.tsx';
import { typedInstant } from '../../../shared/time/typed-instant.ts';
import { CLOCK_TIME_BOUNDS } from '../../../shared/time/zoned-time.ts';
import { notify } from '../../../ui/feedback/toast.tsx';
import { Select, TextField } from '../../../ui/fields/field.tsx';
import { SearchInput } from '../../../ui/fields/search-input.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { useDebouncedText } from '../../../ui/fields/use-debounced-text.ts';
import { formatMoment } from '../../../ui/format.ts';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { type Client, clockOf } from './entries.ts';

const DRAFTS_OFFERED = 50;
const KINDS = [
  { value: 'pool', label: 'A draft from the pool' },
  ...contentTypes.map((type) => ({ value: type, label: `A new ${CONTENT_TYPES[type].singular.toLowerCase()}` })),
  { value: 'post', label: 'A new social post' },
];

interface AddDialogProps {
  day: string;
  companies: Client[];
  onClose: () => void;
}

const plan = ({ id }: ItemSummary, planned_for: string | null): Promise<ItemSummary> =>
  api('PATCH items/{item_id}/plan', { params: { item_id: id }, body: { planned_for } });

async function addFromPool(draft: ItemSummary, at: string, queues: boolean, zone: string): Promise<void> {
  const move = (action: 'queue' | 'pool'): Promise<ItemSummary | undefined> =>
    api('POST articles/batch', { body: { ...batchOf([draft]), action } }).then(({ items }) => items[0]);
  // A time that has passed cannot be set again.
  const restorePlan = (): Promise<ItemSummary> =>
    plan(draft, draft.planned_for && !hasPassed(draft.planned_for) ? draft.planned_for : null);
  async function queue(): Promise<ItemSummary | undefined> {
    try {
      return await move('queue');
    } catch (error) {
      // The refusal is what the person needs to read, whether or not this works.
      await restorePlan().catch(() => {});
      throw error;
    }
  }

  await plan(draft, at);
  const waitingFor = queues && (await queue())?.queue?.waiting_for;
  const added = `${queues ? 'Queued' : 'Planned'} for ${formatMoment(at, zone)}: “${draft.title}”`;
  notify(waitingFor ? `${added}. ${REASONS[waitingFor]}.` : added, {
    async undo() {
      if (queues) await move('pool');
      await restorePlan().finally(() => reload());
    },
  });
}

export function AddDialog({ day, companies, onClose }: AddDialogProps): ReactNode {
  const [, navigate] = useLocation();
  const currentId = use(CompanyContext).current?.company_id;
  const form = useApiForm({ title: '' });
  const [companyId, setCompanyId] = useState(currentId);
  const [kind, setKind] = useState<ContentType | 'pool' | 'post'>('pool');
  const [draftId, setDraftId] = useState('');
  const [wantsQueue, setWantsQueue] = useState(true);
  const [typedTime, setTypedTime] = useState<string>();
  const [keyword, setKeyword] = useState('');
  const [typed, setTyped] = useDebouncedText(keyword, setKeyword);
  // If the time is refused after the item is made, the next try finds that item.
  const requestKey = useRef(newRequestKey());

  const company = companies.find(({ company_id }) => company_id === companyId) ?? (companies[0] as Client);
  const { company_name, time_zone: zone } = company;
  const usual = useApi('GET articles/streaming_settings/{company_name}', { params: { company_name } }).data;
  const time = typedTime ?? `${day}T${usual?.release_time ?? '09:00'}`;
  const params = { company_name, status_filter: 'pool', keyword, page_size: DRAFTS_OFFERED } as const;
  const pool = useApi('GET articles/', { params });
  const drafts = pool.data?.items ?? [];
  const draft = drafts.find(({ id }) => id === draftId);

  async function add({ title }: { title: string }): Promise<void> {
    const at = typedInstant(time, zone);
    if (kind === 'pool') {
      if (!draft) throw new Error('Choose a draft, or add a new item instead.');
      return addFromPool(draft, at, wantsQueue && !draft.is_outline, zone).finally(() => reload());
    }
    if (hasPassed(at)) throw new Error('Choose a time that is still to come.');
    if (kind === 'post') return navigate(`${socialPostPath('new')}?company=${company.company_id}&time=${time}`);
    const item = await createItem(kind, { company_name, title }, requestKey.current);
    await plan(item, at);
    notify(`Planned for ${formatMoment(at, zone)}. Queue it when it is written.`);
    navigate(`${editorPath(item.type, item.id)}?company=${company.company_id}`);
    void reload('GET articles/article-counts');
  }

  const noDraft = keyword ? 'No draft matches' : 'The pool is empty';
  return (
    <FormDialog
      title="Add to the calendar"
      action={kind === 'pool' ? 'Add' : 'Add and write'}
      form={form}
      onSubmit={add}
      onClose={onClose}
    >
      {companies.length > 1 && (
        <Select
          label="Company"
          options={companies.map((each) => ({ value: each.company_id, label: each.company_name }))}
          value={company.company_id}
          onChange={({ target }) => setCompanyId(target.value)}
        />
      )}
      <Select
        label="What"
        options={KINDS}
        value={kind}
        onChange={({ target }) => setKind(target.value as typeof kind)}
      />
      {kind === 'pool' && (typed || keyword || (pool.data?.total_count ?? 0) > DRAFTS_OFFERED) && (
        <SearchInput label="Find a draft" value={typed} onChange={({ target }) => setTyped(target.value)} />
      )}
      {kind === 'pool' ? (
        <Select
          label="Draft"
          options={[
            { value: '', label: pool.data && drafts.length === 0 ? noDraft : 'Choose one' },
            ...drafts.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          value={draft?.id ?? ''}
          error={pool.error && describeError(pool.error)}
          hint={draft?.is_outline && 'It is only an outline, so it stays in the pool until it is written and queued.'}
          onChange={({ target }) => setDraftId(target.value)}
        />
      ) : (
        kind !== 'post' && <TextField label="Title" {...form.field('title')} />
      )}
      <TextField
        label="Date and time"
        type="datetime-local"
        {...CLOCK_TIME_BOUNDS}
        hint={`When it goes out. ${clockOf(company)}`}
        value={time}
        onChange={({ target }) => setTypedTime(target.value)}
      />
      {kind === 'pool' && !draft?.is_outline && (
        <Checkbox
          label="Queue it now"
          hint="Otherwise it stays in the pool, and gets this time when it is queued."
          checked={wantsQueue}
          onChange={({ target }) => setWantsQueue(target.checked)}
        />
      )}
    </FormDialog>
  );
}
