import type { ReactNode } from 'react';
import { WORDING, type WordingKey, wordingKeys } from '../../../api/wording.ts';
import type { SectionProps } from '../../shared/settings/sectioned-page.tsx';
import { type Setting, SettingsCard } from '../../shared/settings/settings-card.tsx';

export function Wording({ settings }: SectionProps): ReactNode {
  const questionFor = (key: WordingKey): Setting => ({
    name: `wording.${key}`,
    label: WORDING[key],
    control: 'text',
    placeholder: settings.usual_wording[key],
    half: WORDING[key].length > 30 ? undefined : true,
  });
  return (
    <SettingsCard
      title="Wording"
      description="The stream’s buttons and headings, in the company’s own words. An empty field keeps the usual ones."
      settings={settings}
      questions={wordingKeys.map(questionFor)}
    />
  );
}
