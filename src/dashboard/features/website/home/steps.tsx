import { type ReactNode, useState } from 'react';
import type { Site } from '../../../../api/contract/sites.ts';
import { proxyRecipes } from '../../../../api/proxy-recipes.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DownloadButton } from '../../../ui/buttons/download-button.tsx';
import { CodeBlock } from '../../../ui/display/code-block.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import styles from './home.module.css';

interface StepsProps {
  site: Site;
  snippet: string;
  getPluginLink: () => Promise<{ download_link: string }>;
  /** The button of the last step. */
  check?: ReactNode;
}

/** What must be done, once, for the chosen home to work. */
export function Steps({ site, snippet, getPluginLink, check }: StepsProps): ReactNode {
  return (
    <ol className={styles.steps}>
      {site.kind === 'wordpress' && <WordPressSteps site={site} getPluginLink={getPluginLink} />}
      {site.kind === 'proxy' && <ProxySteps site={site} />}
      {site.kind === 'domain' && <DomainSteps site={site} />}
      {site.kind === 'embed' && <EmbedSteps site={site} snippet={snippet} />}
      <Step title="Check that it works" text="Tributary visits the address and looks for this company’s stream there.">
        {check && <Row>{check}</Row>}
      </Step>
      <Step title="Add it to the site’s menu" text={`Readers find the stream once the menu links to ${site.url}.`} />
    </ol>
  );
}

function Step({ title, text, children }: { title: string; text: string; children?: ReactNode }): ReactNode {
  return (
    <li>
      <div>
        <h3>{title}</h3>
        <p className="muted">{text}</p>
      </div>
      {children}
    </li>
  );
}

function WordPressSteps({ site, getPluginLink }: Pick<StepsProps, 'site' | 'getPluginLink'>): ReactNode {
  return (
    <>
      <Step
        title="Download the plugin"
        text={`Its settings for ${site.url} are inside. If you change the address, download and upload it again.`}
      >
        <Row>
          <DownloadButton getLink={getPluginLink}>Download tributary.zip</DownloadButton>
        </Row>
      </Step>
      <Step
        title="Upload it to WordPress"
        text="As an administrator of the site, open Plugins → Add New Plugin → Upload Plugin. Choose the zip as it is, without unpacking it, then Install Now and Activate Plugin."
      />
    </>
  );
}

const SERVERS = {
  nginx: { label: 'nginx', text: 'Put this inside the site’s server block.' },
  caddy: { label: 'Caddy', text: 'Put this inside the site’s block in the Caddyfile.' },
} as const;

function ProxySteps({ site }: { site: Site }): ReactNode {
  const [server, setServer] = useState<keyof typeof SERVERS>('nginx');
  const { label, text } = SERVERS[server];
  return (
    <>
      <Step title="Forward the folder" text={`Send this step to whoever runs the client’s web server. ${text}`}>
        <fieldset className={styles.servers} aria-label="Web server">
          {(['nginx', 'caddy'] as const).map((each) => (
            <Button key={each} variant="ghost" aria-pressed={each === server} onClick={() => setServer(each)}>
              {SERVERS[each].label}
            </Button>
          ))}
        </fieldset>
        <CodeBlock label={`Recipe for ${label}`} code={proxyRecipes(site)[server]} />
        <p className="muted">
          Any other proxy must forward the folder and all below it, with the query, to this address.
        </p>
        <CodeBlock label="Forwarding address" code={site.forward_to} />
      </Step>
      <Step title="Reload the web server" text="The rest of the site is not affected." />
    </>
  );
}

/** A CNAME cannot name an IP address. */
function recordTypeFor(host: string): string {
  if (host.startsWith('[')) return 'AAAA';
  return /^[\d.]+$/.test(host) ? 'A' : 'CNAME';
}

function DomainSteps({ site }: { site: Site }): ReactNode {
  const { hostname: name } = new URL(site.url);
  const { hostname: server } = new URL(site.server_url);
  return (
    <>
      <Step
        title={`Add a DNS record of type ${recordTypeFor(server)}`}
        text="The client does this where their domain is managed. Some providers want only the name’s first part. It can take a few hours to have effect."
      >
        <div className={styles.pair}>
          <CodeBlock label="Record name" code={name} />
          <CodeBlock label="Record value" code={server.replace(/[[\]]/g, '')} />
        </div>
      </Step>
      <Step
        title="Let this server accept the name"
        text={`This is for whoever runs Tributary, and may be done already: its proxy needs a certificate for ${name}. Caddy’s on-demand TLS gets one for every client, if it is given this “ask” address.`}
      >
        <CodeBlock label="Ask address" code={`${site.server_url}/api/v1/sites/allow-certificate`} />
      </Step>
    </>
  );
}

function EmbedSteps({ site, snippet }: Pick<StepsProps, 'site' | 'snippet'>): ReactNode {
  return (
    <>
      <Step
        title="Paste the snippet"
        text={`Put it into ${site.url} and publish the page. In a site builder, use its Custom HTML, Code or Embed block.`}
      >
        <CodeBlock label="Embed snippet" code={snippet} />
      </Step>
      <Step
        title="Add the proof tag, if the check cannot see the snippet"
        text="Some site builders and tag managers add the snippet by script. Then put this in the page’s head."
      >
        <CodeBlock label="Proof tag" code={site.proof_tag} />
      </Step>
    </>
  );
}
