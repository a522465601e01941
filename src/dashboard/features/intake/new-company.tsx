import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Body } from '../../../api/contract/index.ts';
import { chooseCompany } from '../../data/company.ts';
import { api, useUser } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { browserTimeZone } from '../../ui/fields/time-zones.ts';
import { Page } from '../../ui/layout/layout.tsx';
import type { Question } from '../../ui/questions/question.ts';
import { useDraft } from '../../ui/questions/use-draft.ts';
import { SETTINGS_FROM, useModelOptions } from './starting-point.ts';
import { StepForm } from './step-form.tsx';
import { BASICS } from './steps/company.ts';

type Form = Body<'POST onboarding_form/create'>;

const NAME: Question = {
  name: 'company_name',
  label: 'Company name',
  control: 'text',
  hint: 'As visitors should see it. It can be changed later.',
};

/** Asked only where there is a choice. */
function partnerQuestion(partners: { id: string; name: string }[]): Question[] {
  if (partners.length < 2) return [];
  const options = partners.map(({ id, name }) => ({ value: id, label: name }));
  return [
    { name: 'partner_id', label: 'Partner', control: 'select', options, hint: 'Its admins will manage the company.' },
  ];
}

/** The intake's first step. Leaving it creates the company, so that the later steps can be saved. */
export function NewCompany(): ReactNode {
  const user = useUser();
  const [, navigate] = useLocation();
  const partners = useApi('GET partners/', user.is_owner ? {} : null).data?.items ?? [];
  const models = useModelOptions();
  const modelQuestion: Question = { ...SETTINGS_FROM, name: 'settings_from', control: 'select', options: models };
  const questions = [
    NAME,
    ...partnerQuestion(partners),
    ...BASICS.questions,
    ...(models.length > 0 ? [modelQuestion] : []),
  ];
  const defaults = {
    company_name: '',
    partner_id: user.partner_id,
    language: 'en',
    time_zone: browserTimeZone,
    account_manager: user.name,
  };
  const draft = useDraft<Partial<Form>>('new-company', questions, defaults);

  async function create(answers: Partial<Form>): Promise<void> {
    const partner = partners.find(({ id }) => id === answers.partner_id);
    const body = {
      ...defaults,
      partner_company: partner?.name ?? user.partner_name,
      ...answers,
      settings_from: answers.settings_from || undefined,
    };
    const { company_name } = await api('POST onboarding_form/create', { body });
    const [company] = await Promise.all([api('GET settings/{company_name}', { params: { company_name } }), reload()]);
    chooseCompany(company);
    notify(`Added ${company_name}`);
  }

  return (
    <Page
      title="Onboard a company"
      description="A name is all it takes to start. Every other answer can wait."
      actions={
        <ButtonLink icon={FileSpreadsheet} href="/admin/intake/spreadsheet">
          Many from a spreadsheet
        </ButtonLink>
      }
    >
      <StepForm
        step={BASICS}
        draft={draft}
        answers={{}}
        onLeave={async (to) => (await draft.save(create)) && navigate(to)}
      />
    </Page>
  );
}
