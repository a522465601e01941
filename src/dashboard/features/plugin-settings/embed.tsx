import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { useApi } from '../../data/use-api.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Card, Page } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';

export function Embed(): ReactNode {
  const { company_name, is_sample } = useCompany();
  const settings = useApi('GET settings/{company_name}', { params: { company_name } });
  return (
    <Page
      narrow
      title="Plugin"
      description={`Put the stream on the website of ${company_name}.`}
      actions={
        is_sample && (
          <ButtonLink external icon={ExternalLink} href="/demo">
            See it on the sample site
          </ButtonLink>
        )
      }
    >
      <Card
        title="Embed the stream"
        description="Paste this into the page where the stream should appear. In a site builder, use its Custom HTML, Code or Embed block."
      >
        <Loaded query={settings}>
          {({ embed_snippet }) => <CodeBlock label="Embed snippet" code={embed_snippet} />}
        </Loaded>
        <p className="muted">You paste it once. From then on, whatever you publish appears there.</p>
      </Card>
    </Page>
  );
}
