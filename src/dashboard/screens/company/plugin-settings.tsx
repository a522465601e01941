import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { Embed } from '../../features/plugin-settings/embed.tsx';
import { Banner, Links, Products, Sites } from '../../features/plugin-settings/forms.tsx';
import { Visibility } from '../../features/plugin-settings/visibility.tsx';
import { Wording } from '../../features/plugin-settings/wording.tsx';
import { StreamPreview } from '../../features/preview/stream-preview.tsx';
import { SectionedPage, type SectionProps, type Sections } from '../../shared/settings/sectioned-page.tsx';
import { ButtonLink } from '../../ui/buttons/button.tsx';

const SECTIONS: Sections<'plugin'> = {
  '': Embed,
  banner: Banner,
  content: Visibility,
  wording: Wording,
  products: Products,
  links: Links,
  sites: Sites,
};

export function PluginSettings(): ReactNode {
  const { company_name, is_sample } = useCompany();
  return (
    <SectionedPage
      title="Plugin"
      description={`The stream on the website of ${company_name}.`}
      screen="plugin"
      sections={SECTIONS}
      Aside={Preview}
      actions={
        is_sample && (
          <ButtonLink external icon={ExternalLink} href="/demo">
            See it on the sample site
          </ButtonLink>
        )
      }
    />
  );
}

function Preview({ settings }: SectionProps): ReactNode {
  return <StreamPreview companyName={settings.company_name} version={settings.updated_at} />;
}
