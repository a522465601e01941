import type { ReactNode } from 'react';
import { api } from '../../data/session.ts';
import { LANGUAGE, TIME_ZONE, WEBSITE } from '../../shared/settings/company-questions.ts';
import type { SectionProps } from '../../shared/settings/sectioned-page.tsx';
import { FormCard, type Setting, SettingsCard } from '../../shared/settings/settings-card.tsx';
import type { Question } from '../../ui/questions/question.ts';

const NAME: Question = {
  name: 'new_company_name',
  label: 'Company name',
  control: 'text',
  hint: 'After a rename, snippets and links that use a former name keep working.',
};

const DISCLAIMER: Setting = {
  name: 'disclaimer',
  label: 'Text',
  control: 'paragraphs',
  placeholder: 'This is general information, not professional advice.',
};

const CURRENCY_NAMES = new Intl.DisplayNames('en', { type: 'currency' });

const CURRENCY: Setting = {
  name: 'currency',
  label: 'Currency',
  control: 'select',
  options: Intl.supportedValuesOf('currency').map((value) => ({
    value,
    label: `${value} · ${CURRENCY_NAMES.of(value)}`,
  })),
};

export function General({ settings }: SectionProps): ReactNode {
  const { company_name } = settings;
  return (
    <>
      <FormCard<object>
        title="Company"
        settings={settings}
        questions={[NAME, WEBSITE, LANGUAGE, TIME_ZONE]}
        saved={{ ...settings, new_company_name: company_name }}
        send={(changes) => api('PUT onboarding_form/update_company_info', { body: { ...changes, company_name } })}
      />
      <SettingsCard
        title="Results"
        description="Won leads are valued in this currency. Changing it converts nothing."
        settings={settings}
        questions={[CURRENCY]}
      />
      <SettingsCard
        title="Disclaimer"
        description="Shown at the end of every item. Leave it empty for none."
        settings={settings}
        questions={[DISCLAIMER]}
      />
    </>
  );
}
