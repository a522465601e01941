import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { chooseCompany } from '../../data/company.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextField } from '../../ui/field.tsx';
import { Card, Page, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { browserTimeZone, timeZoneOptions } from '../../ui/time-zones.ts';
import { notify } from '../../ui/toast.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';

export function Intake(): ReactNode {
  const [, navigate] = useLocation();
  const form = useApiForm({ company_name: '', client_website_url: '', time_zone: browserTimeZone });

  const submit = form.submit(async (body) => {
    const { company_name } = await api('POST onboarding_form/create', { body });
    const [company] = await Promise.all([api('GET settings/{company_name}', { params: { company_name } }), reload()]);
    chooseCompany(company);
    notify(`${company_name} is ready for its first article`);
    navigate('/admin/pool');
  });

  return (
    <Page narrow title="Onboard a company" description="Each client gets its own pool, queue and stream.">
      <form onSubmit={submit} noValidate>
        <Card title="The basics">
          <TextField label="Company name" autoComplete="off" autoFocus {...form.field('company_name')} />
          <TextField
            label="Website"
            hint="Optional. The site that will show the stream."
            placeholder="example.com"
            inputMode="url"
            autoCapitalize="none"
            {...form.field('client_website_url')}
          />
          <Select
            label="Time zone"
            hint="Decides when the company’s day begins and ends."
            options={timeZoneOptions()}
            {...form.field('time_zone')}
          />
          <Notice tone="danger">{form.problem}</Notice>
          <Row end>
            <Button type="submit" variant="primary" busy={form.busy}>
              Onboard company
            </Button>
          </Row>
        </Card>
      </form>
    </Page>
  );
}
