import { ArrowLeft, UserPlus } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import type { Role } from '../../../api/contract/authentication.ts';
import type { PartnerSummary } from '../../../api/contract/people.ts';
import { usePowers } from '../../data/powers.ts';
import { useUser } from '../../data/session.ts';
import { useTabs } from '../../data/tabs.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { DataList } from '../../ui/display/data-list.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { NotFound } from '../../ui/feedback/not-found.tsx';
import { SearchInput } from '../../ui/fields/search-input.tsx';
import { matchesWords } from '../../ui/format.ts';
import { Page, Row, Stack } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { AgencyBrand } from './brand.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { PersonRow } from './person-row.tsx';
import { RequireTwoFactor } from './require-two-factor.tsx';

const GROUPS: { role: Role; title: string; empty: string }[] = [
  { role: 'admin', title: 'Team', empty: 'Invite an admin to manage this partner’s companies.' },
  { role: 'client', title: 'Clients', empty: 'Invite a client to let them read their queue and stream.' },
];

interface PeopleProps {
  /** The second tab. */
  Activity: ComponentType<{ partnerId: string }>;
}

export function People({ Activity }: PeopleProps): ReactNode {
  const { partner_id } = useUser();
  const id = useAddress().params.get('partner') ?? partner_id;
  return (
    <Loaded query={useApi('GET partners/', {})}>
      {({ items }) => {
        const partner = items.find((candidate) => candidate.id === id);
        return partner ? (
          <PeopleOf key={id} partner={partner} isOwn={id === partner_id} Activity={Activity} />
        ) : (
          <NotFound />
        );
      }}
    </Loaded>
  );
}

function PeopleOf({ partner, isOwn, Activity }: PeopleProps & { partner: PartnerSummary; isOwn: boolean }): ReactNode {
  const { runsAgency } = usePowers();
  const [isInviting, setIsInviting] = useState(false);
  const { section = '' } = useParams();
  const ofPartner = isOwn ? '' : `?partner=${partner.id}`;
  const { tabs, current } = useTabs('people', section);
  if (current.name !== section) return <NotFound />;
  const sections = {
    '': <PeopleList partner={partner} />,
    activity: <Activity partnerId={partner.id} />,
    brand: <AgencyBrand partner={partner} />,
  };

  return (
    <Page
      narrow
      title="People"
      description={
        runsAgency
          ? `Everyone who can sign in at ${partner.name}.`
          : `Those at ${partner.name} who share a company with you.`
      }
      actions={
        <>
          {!isOwn && (
            <ButtonLink icon={ArrowLeft} href="/admin/partners">
              Partners
            </ButtonLink>
          )}
          <Button variant="primary" icon={UserPlus} onClick={() => setIsInviting(true)}>
            Invite
          </Button>
        </>
      }
    >
      <Tabs
        label="People sections"
        tabs={tabs.map((tab) => ({ ...tab, href: tab.href + ofPartner }))}
        current={current.href + ofPartner}
      />
      {sections[current.name]}
      {isInviting && <InviteDialog partnerId={partner.id} onClose={() => setIsInviting(false)} />}
    </Page>
  );
}

function PeopleList({ partner }: { partner: PartnerSummary }): ReactNode {
  const query = useApi('GET people/', { params: { partner_id: partner.id } });
  const [typed, setTyped] = useState('');
  const { runsAgency } = usePowers();
  return (
    <>
      <Row>
        <SearchInput
          label="Find a person"
          placeholder="Name, email or company"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Row>
      <Loaded query={query}>
        {({ items }) =>
          GROUPS.map(({ role, title, empty }) => {
            const people = items.filter(
              (person) =>
                person.role === role &&
                matchesWords([person.name, person.email, ...person.company_names].join(' '), typed),
            );
            return (
              <Stack key={role}>
                <h2>{title}</h2>
                {people.length === 0 ? (
                  <p className="muted">{typed ? 'Nobody matches.' : empty}</p>
                ) : (
                  <DataList label={title}>
                    {people.map((person) => (
                      <PersonRow key={person.id} person={person} />
                    ))}
                  </DataList>
                )}
                {role === 'admin' && runsAgency && <RequireTwoFactor partner={partner} people={items} />}
              </Stack>
            );
          })
        }
      </Loaded>
    </>
  );
}
