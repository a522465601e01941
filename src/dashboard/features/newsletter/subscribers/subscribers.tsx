import { Tags, Upload, UserPlus, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Subscriber } from '../../../../api/contract/subscribers.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { useAddress } from '../../../data/use-address.ts';
import { reload, useApi } from '../../../data/use-api.ts';
import { TagField } from '../../../shared/tags/tag-field.tsx';
import { TagFilter } from '../../../shared/tags/tag-filter.tsx';
import { Button } from '../../../ui/buttons/button.tsx';
import { DownloadButton } from '../../../ui/buttons/download-button.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { Select, TextField } from '../../../ui/fields/field.tsx';
import { SearchInput } from '../../../ui/fields/search-input.tsx';
import { useDebouncedText } from '../../../ui/fields/use-debounced-text.ts';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import { Pagination } from '../../../ui/layout/pagination.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { amount } from '../use-newsletter.ts';
import { ManageTags } from './manage-tags.tsx';
import { SubscriberList } from './subscriber-list.tsx';
import { STATUSES } from './subscriber-row.tsx';
import styles from './subscribers.module.css';

const ImportDialog = onDemand(async () => (await import('./import-dialog.tsx')).ImportDialog);

const statuses = Object.keys(STATUSES) as Subscriber['status'][];

export function Subscribers(): ReactNode {
  const { company_name } = useCompany();
  const { params, page, setPage, change } = useAddress();
  const search = params.get('search') ?? '';
  const [typed, setTyped] = useDebouncedText(search, (text) => change({ search: text }, { replace: true }));
  const filter = {
    company_name,
    search: search || undefined,
    status: statuses.find((each) => each === params.get('status')),
    tag_id: params.get('tag') || undefined,
  };
  const query = useApi('GET newsletter/subscribers', { params: { ...filter, page } }, { keepPreviousData: true });
  const [dialog, setDialog] = useState<'add' | 'import' | 'tags'>();
  const close = (): void => setDialog(undefined);

  const options = statuses.map((value) => ({
    value,
    label: `${t(STATUSES[value].label)} (${amount(query.data?.counts[value] ?? 0)})`,
  }));

  return (
    <>
      <Row>
        <Button icon={UserPlus} onClick={() => setDialog('add')}>
          {t('Add')}
        </Button>
        <Button icon={Upload} onClick={() => setDialog('import')}>
          {t('Import')}
        </Button>
        <DownloadButton getLink={() => api('GET newsletter/subscribers/export', { params: filter })}>
          {t('Export')}
        </DownloadButton>
        <Button icon={Tags} onClick={() => setDialog('tags')}>
          {t('Tags')}
        </Button>
      </Row>
      <div className={styles.filters}>
        <SearchInput label={t('Find a subscriber')} value={typed} onChange={(event) => setTyped(event.target.value)} />
        <Select
          label={t('Status')}
          hideLabel
          options={[{ value: '', label: t('Everyone') }, ...options]}
          value={filter.status ?? ''}
          onChange={({ target }) => change({ status: target.value })}
        />
        <TagFilter />
      </div>
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            <SubscriberList key={company_name} items={items} />
            {total_count === 0 && (
              <EmptyState
                icon={Users}
                title={search || filter.status || filter.tag_id ? t('Nobody matches') : t('No subscribers yet')}
              >
                {t(
                  'Visitors subscribe on the stream. You can also import a list of people who have agreed to hear from you.',
                )}
              </EmptyState>
            )}
            <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
          </>
        )}
      </Loaded>
      {dialog === 'add' && <AddDialog onClose={close} />}
      {dialog === 'tags' && <ManageTags onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </>
  );
}

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const form = useApiForm({ email: '', name: '', tags: [] as string[] });
  async function add(person: { email: string; name: string; tags: string[] }): Promise<void> {
    const { email } = await api('POST newsletter/subscribers', { body: { ...person, company_name } });
    notify(t('{email} is subscribed', { email }));
    await reload();
  }
  return (
    <FormDialog title={t('Add a subscriber')} action={t('Add subscriber')} form={form} onSubmit={add} onClose={onClose}>
      <TextField
        label={t('Email')}
        type="email"
        autoComplete="off"
        hint={t('Only someone who has agreed to get the newsletter.')}
        {...form.field('email')}
      />
      <TextField label={t('Name')} autoComplete="off" {...form.field('name')} />
      <TagField
        label={t('Tags')}
        value={form.watch('tags')}
        onChange={(tags) => form.setValue('tags', tags)}
        error={form.errorOf('tags')}
      />
    </FormDialog>
  );
}
