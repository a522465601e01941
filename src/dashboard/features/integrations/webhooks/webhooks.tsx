import { Plus, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { closeDialog, showInDialog } from '../../../data/dialog-address.ts';
import { api } from '../../../data/session.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList } from '../../../ui/display/data-list.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Stack } from '../../../ui/layout/layout.tsx';
import styles from '../integrations.module.css';
import { ShownOnce } from '../shown-once.tsx';
import { Log } from './log.tsx';
import { WebhookDialog, type WebhookValues } from './webhook-dialog.tsx';
import { WebhookRow, type WithSecret } from './webhook-row.tsx';

export function Webhooks(): ReactNode {
  const query = useApi('GET webhooks/', {}, { refreshInterval: 10_000 });
  const { params } = useAddress();
  const [isAdding, setAdding] = useState(false);
  const [made, setMade] = useState<WithSecret>();
  const opened = query.data?.items.find(({ id }) => id === params.get('log'));

  const isDeleted = !query.error && !query.data?.items.some(({ id }) => id === made?.id);

  async function add({ company_name, ...rest }: WebhookValues): Promise<void> {
    const body = { ...rest, company_name: company_name || undefined };
    // Also after a failure: if only the reply was lost, the list shows a webhook whose secret can be rolled.
    setMade(await api('POST webhooks/', { body }).finally(() => query.mutate()));
  }

  return (
    <Stack>
      <div className={styles.intro}>
        <p className="muted">Tell another program at once of a new lead, a published item and more.</p>
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          New webhook
        </Button>
      </div>
      {made && !isAdding && !isDeleted && (
        <ShownOnce
          key={made.secret}
          title={`The secret for ${new URL(made.url).host}`}
          description="With it and any Standard Webhooks library, the receiver can check that a request is from here."
          label="Signing secret"
          secret={made.secret}
          onDone={() => setMade(undefined)}
        />
      )}
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={Webhook} title="No webhooks yet">
              Add one to send a client’s leads straight to their CRM.
            </EmptyState>
          ) : (
            <DataList label="Webhooks">
              {items.map((webhook) => (
                <WebhookRow
                  key={webhook.id}
                  webhook={webhook}
                  onOpenLog={() => showInDialog({ log: webhook.id })}
                  onNewSecret={setMade}
                />
              ))}
            </DataList>
          )
        }
      </Loaded>
      {isAdding && <WebhookDialog onSubmit={add} onClose={() => setAdding(false)} />}
      {opened && <Log key={opened.id} webhook={opened} onClose={() => closeDialog('log', opened.id)} />}
    </Stack>
  );
}
