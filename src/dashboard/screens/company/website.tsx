import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { HomeAdvice } from '../../features/imports/home-advice.tsx';
import { Imports } from '../../features/imports/imports.tsx';
import { Authors } from '../../features/website/authors.tsx';
import { HomeSection } from '../../features/website/home/home-section.tsx';
import { Pages } from '../../features/website/pages.tsx';
import { Redirects } from '../../features/website/redirects/redirects.tsx';
import { SectionedPage, type Sections } from '../../shared/settings/sectioned-page.tsx';

const SECTIONS: Sections<'website'> = {
  '': HomeSection,
  pages: Pages,
  authors: Authors,
  redirects: Redirects,
  import: ImportSection,
};

export function Website(): ReactNode {
  const description = `Where readers and search engines find the stream of ${useCompany().company_name}.`;
  return <SectionedPage title="Website" description={description} screen="website" sections={SECTIONS} />;
}

function ImportSection(): ReactNode {
  return (
    <>
      <HomeAdvice />
      <Imports />
    </>
  );
}
