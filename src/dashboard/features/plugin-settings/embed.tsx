import type { ReactNode } from 'react';
import { servesOurPages } from '../../../api/homes.ts';
import type { SectionProps } from '../../shared/settings/sectioned-page.tsx';
import { useSite } from '../../shared/website/use-site.ts';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { CodeBlock } from '../../ui/display/code-block.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Card } from '../../ui/layout/layout.tsx';

export function Embed({ settings }: SectionProps): ReactNode {
  const kind = useSite().data?.in_use.kind;
  const hasPages = kind !== undefined && servesOurPages(kind);
  return (
    <>
      <Card
        title="Embed the stream"
        description="Paste this into the page where the stream should appear. In a site builder, use its Custom HTML, Code or Embed block."
      >
        <CodeBlock label="Embed snippet" code={settings.embed_snippet} />
        <p className="muted">You paste it once. From then on, whatever you publish appears there.</p>
        <Notice tone="accent" actions={<ButtonLink href="/admin/website">Open Website</ButtonLink>}>
          {hasPages
            ? 'The stream already has pages on the client’s site. A snippet is needed only to show it in another place too.'
            : 'A snippet alone earns the client’s site little in search. Under Website, choose where the stream’s pages live and where its links lead.'}
        </Notice>
      </Card>
      <Card
        title="Without a snippet"
        description="Link to the stream’s home, or give a developer the key for the API. Neither is secret."
      >
        <CodeBlock label="Home address" code={settings.home_url} />
        <CodeBlock label="Embed key" code={settings.embed_key} />
      </Card>
    </>
  );
}
