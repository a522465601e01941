import { Trash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useCompany } from '../../data/company.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Card, Row, Stack } from '../../ui/layout.tsx';
import { notify } from '../../ui/toast.tsx';
import { ExportButton } from './export-company.tsx';

export function DeleteCompany(): ReactNode {
  const { company_name, is_sample } = useCompany();
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await api('DELETE settings/{company_name}', { params: { company_name } });
    await reload('GET articles/companies_and_industries');
    navigate('/admin/pool');
    notify(`Deleted ${company_name}`);
  }

  return (
    <Card
      title={is_sample ? 'Delete the sample' : 'Delete this company'}
      description={
        is_sample
          ? 'This company is fictional. Delete it when you have finished looking around.'
          : 'Its content, files and contacts go with it, and its stream stops at once.'
      }
    >
      <Row>
        <Button icon={Trash} onClick={() => setAsking(true)}>
          Delete company…
        </Button>
      </Row>
      {isAsking && (
        <Confirm
          title={`Delete ${company_name}?`}
          action="Delete company"
          phrase={company_name}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <Stack>
            <p>
              <strong>Gone for good:</strong> its content, files, contacts and newsletters, and the accounts of clients
              who have no other company. Nothing more is published, posted or mailed.
            </p>
            <p>
              <strong>What stays:</strong> posts that are already on social networks, and mail that has been sent. Its
              name stays reserved.
            </p>
            <p>To keep a copy, download it now and let the download finish.</p>
            <ExportButton />
          </Stack>
        </Confirm>
      )}
    </Card>
  );
}
