import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { CompanyActivity } from '../../features/activity/activity.tsx';
import { GenerateBanner } from '../../features/generation/generate-banner.tsx';
import { GenerationSettings } from '../../features/generation/generation-settings.tsx';
import { SavedAnswers } from '../../features/intake/saved-answers.tsx';
import { ReleaseSettings } from '../../features/release/release-settings.tsx';
import { Branding } from '../../features/settings/branding.tsx';
import { ConfirmDeletion, DeleteCompany } from '../../features/settings/delete-company.tsx';
import { ExportCompany } from '../../features/settings/export-company.tsx';
import { General } from '../../features/settings/general.tsx';
import { ConnectionSettings } from '../../features/social/connections/connections.tsx';
import { PostsStillUp, usePostsStillUp } from '../../features/social/posts/posts-still-up.tsx';
import type { SectionProps } from '../../shared/settings/sectioned-page.tsx';
import { SectionedPage, type Sections } from '../../shared/settings/sectioned-page.tsx';

const SECTIONS: Sections<'settings'> = {
  '': GeneralSection,
  branding: BrandingSection,
  profile: SavedAnswers,
  generation: GenerationSettings,
  release: ReleaseSettings,
  connections: ConnectionSettings,
  activity: CompanyActivity,
};

export function Settings(): ReactNode {
  const { company_name } = useCompany();
  return <SectionedPage title="Settings" description={company_name} screen="settings" sections={SECTIONS} />;
}

function GeneralSection({ settings }: SectionProps): ReactNode {
  return (
    <>
      <General settings={settings} />
      <ExportCompany />
      <DeleteCompany Dialog={DeletionDialog} />
    </>
  );
}

function DeletionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const posts = usePostsStillUp({ company_name: useCompany().company_name });
  return (
    <ConfirmDeletion leavesPosts={posts.length > 0} onClose={onClose}>
      <PostsStillUp posts={posts} />
    </ConfirmDeletion>
  );
}

function BrandingSection({ settings }: SectionProps): ReactNode {
  return (
    <Branding settings={settings}>
      <GenerateBanner />
    </Branding>
  );
}
