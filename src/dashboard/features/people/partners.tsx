import { Ellipsis, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { PartnerSummary } from '../../../api/contract/people.ts';
import { api, useUser } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { Button, IconButton } from '../../ui/buttons/button.tsx';
import { Avatar } from '../../ui/display/avatar.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { countOf } from '../../ui/format.ts';
import { Page } from '../../ui/layout/layout.tsx';
import { Confirm } from '../../ui/overlays/confirm.tsx';
import { Menu } from '../../ui/overlays/menu.tsx';
import { PartnerDialog } from './partner-dialog.tsx';

export function Partners(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <Page
      narrow
      title="Partners"
      description="The agencies on this server. Each sees only its own companies and people."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          Add a partner
        </Button>
      }
    >
      <Loaded query={useApi('GET partners/', {})}>
        {({ items }) => (
          <DataList label="Partners">
            {items.map((partner) => (
              <PartnerRow key={partner.id} partner={partner} />
            ))}
          </DataList>
        )}
      </Loaded>
      {isAdding && <PartnerDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

function PartnerRow({ partner }: { partner: PartnerSummary }): ReactNode {
  const { id, name, is_sample, company_count: companies, people_count: people } = partner;
  const isOwn = useUser().partner_id === id;
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const items = [
    { label: 'Rename', icon: Pencil, onSelect: () => setDialog('rename') },
    ...(isOwn ? [] : [{ label: 'Delete', icon: Trash2, danger: true, onSelect: () => setDialog('delete') }]),
  ];

  return (
    <DataRow
      lead={<Avatar square name={name} />}
      title={<Link href={`/admin/people?partner=${id}`}>{name}</Link>}
      detail={`${countOf(companies, 'company', 'companies')} · ${countOf(people, 'person', 'people')}`}
    >
      {isOwn && <Badge tone="accent">Yours</Badge>}
      {is_sample && <Badge>Sample</Badge>}
      <Menu
        label={name}
        items={items}
        trigger={(props) => <IconButton icon={Ellipsis} label={`Actions for ${name}`} {...props} />}
      />
      {dialog === 'rename' && <PartnerDialog partner={partner} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={`Delete ${name}?`}
          action="Delete partner"
          onConfirm={() => api('DELETE partners/{partner_id}', { params: { partner_id: id } }).then(() => reload())}
          onClose={close}
        >
          Its people lose their accounts. A partner can be deleted only once it has no companies.
        </Confirm>
      )}
    </DataRow>
  );
}
