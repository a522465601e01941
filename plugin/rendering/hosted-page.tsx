import type { ReactNode } from 'react';
import type { PublicCompany } from '../../src/api/contract/stream.ts';
import { pageAddress } from '../place.ts';
import type { Painted } from '../screen.ts';
import pageCss from '../styles/hosted-page.css?inline';
import { useT } from '../words.ts';
import { Logo } from './about.tsx';
import { languageOf } from './language.ts';

export interface DocumentSettings {
  /** The page is in a site builder's frame, which has a header and a background of its own. */
  embedded?: boolean;
  /** Shown above a preview. */
  remark?: string;
}

interface HostedPageProps extends DocumentSettings {
  company: PublicCompany;
  painted: Painted;
  head: ReactNode;
  /** The stream has an H1 of its own. */
  hasHeading: boolean;
  children: ReactNode;
}

export function Document({ head, children, ...data }: { head: ReactNode; children: ReactNode }): ReactNode {
  return (
    <html {...languageOf(useT())} {...data}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {head}
        <style>{pageCss}</style>
      </head>
      <body>{children}</body>
    </html>
  );
}

/** A whole document around the stream, with the company's name, menu and icon. */
export function HostedPage({ company, painted, head, hasHeading, children, ...page }: HostedPageProps): ReactNode {
  const t = useT();
  const { options, hosted } = painted;
  const { logo, icon, website, menu_links } = company;
  const Name = hasHeading ? 'p' : 'h1';
  const menu = menu_links.length > 0 || !website ? menu_links : [{ label: t('Visit our website'), url: website }];
  const tags = (
    <>
      {head}
      <link rel="icon" href={(icon ?? logo)?.srcset.split(' ')[0] ?? 'data:,'} />
    </>
  );

  return (
    <Document head={tags} data-theme={options.theme} data-embedded={page.embedded || undefined}>
      {page.remark && <aside aria-label={t('About this preview')}>{page.remark}</aside>}
      {!page.embedded && (
        <header>
          <Name className="name">
            <a className="home" href={hosted && pageAddress(hosted.base, {}, hosted.kept)}>
              {logo && <Logo logo={logo} />}
              {company.company_name}
            </a>
          </Name>
          {menu.length > 0 && (
            <nav aria-label={t('Website')}>
              {menu.map(({ label, url }) => (
                <a key={label + url} href={url} target="_top">
                  {label}
                </a>
              ))}
            </nav>
          )}
        </header>
      )}
      <main>{children}</main>
    </Document>
  );
}

/** For an address that leads to no stream at all. */
export function MessagePage({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Document head={<title>{title}</title>}>
      <main className="message">
        <h1>{title}</h1>
        <p>{text}</p>
      </main>
    </Document>
  );
}
