import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { GenerationSettings } from '../generation/generation-settings.tsx';
import { ReleaseSettings } from '../release/release-settings.tsx';
import { ConnectionSettings } from '../social/connections.tsx';
import { Branding } from './branding.tsx';
import { General } from './general.tsx';
import { Profile } from './profile.tsx';
import { SectionedPage, type Sections } from './sections.tsx';

const SECTIONS: Sections = [
  { path: '', label: 'General', Cards: General },
  { path: 'branding', label: 'Branding', Cards: Branding },
  { path: 'profile', label: 'Profile', Cards: Profile },
  { path: 'generation', label: 'Generation', Cards: GenerationSettings },
  { path: 'release', label: 'Release', Cards: ReleaseSettings },
  { path: 'connections', label: 'Connections', Cards: ConnectionSettings },
];

export function Settings(): ReactNode {
  const { company_name } = useCompany();
  return <SectionedPage title="Settings" description={company_name} address="/admin/settings" sections={SECTIONS} />;
}
