import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Body } from '../../../api/contract/index.ts';
import { chooseCompany } from '../../data/company.ts';
import { api, useUser } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { Page } from '../../ui/layout.tsx';
import type { Question } from '../../ui/questions/question.ts';
import { useDraft } from '../../ui/questions/use-draft.ts';
import { browserTimeZone } from '../../ui/time-zones.ts';
import { notify } from '../../ui/toast.tsx';
import { StepForm } from './step-form.tsx';
import { BASICS } from './steps/company.ts';

type Form = Body<'POST onboarding_form/create'>;

const NAME: Question = {
  name: 'company_name',
  label: 'Company name',
  control: 'text',
  hint: 'As visitors should see it. It can be changed later.',
};

/** The intake's first step. Leaving it creates the company, which then holds the answers to the others. */
export function NewCompany(): ReactNode {
  const user = useUser();
  const [, navigate] = useLocation();
  const defaults = { company_name: '', time_zone: browserTimeZone, account_manager: user.name };
  const draft = useDraft<Partial<Form>>('new-company', [NAME, ...BASICS.questions], defaults);

  async function create(answers: Partial<Form>): Promise<void> {
    const body = { ...defaults, partner_company: user.partner_name, ...answers };
    const { company_name } = await api('POST onboarding_form/create', { body });
    const [company] = await Promise.all([api('GET settings/{company_name}', { params: { company_name } }), reload()]);
    chooseCompany(company);
    notify(`Added ${company_name}`);
  }

  return (
    <Page title="Onboard a company" description="Each client gets its own pool, queue and stream.">
      <StepForm
        step={BASICS}
        draft={draft}
        answers={{}}
        onLeave={async (to) => (await draft.save(create)) && navigate(to)}
      />
    </Page>
  );
}
