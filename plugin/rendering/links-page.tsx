import type { ReactNode } from 'react';
import type { Image } from '../../src/api/contract/fields.ts';
import type { PublicCompany } from '../../src/api/contract/stream.ts';
import linksCss from '../styles/links-page.css?inline';
import { useT } from '../words.ts';
import { Logo } from './about.tsx';
import { Document } from './hosted-page.tsx';

export interface ProfileLink {
  title: string;
  url: string;
  image: Image | null;
}

export interface LinksPageProps {
  company: PublicCompany;
  /** What was posted, the latest first. */
  posted: ProfileLink[];
  /** The stream's newest items besides. */
  more: ProfileLink[];
  streamUrl: string;
}

/** Square, as on the profile, where people have just seen the picture that they are looking for. */
function Tiles({ links }: { links: ProfileLink[] }): ReactNode {
  return (
    <ul className="tiles">
      {links.map(({ title, url, image }, index) => (
        <li key={url}>
          <a href={url}>
            <span className="picture" aria-hidden="true">
              {image ? (
                <img
                  src={image.url}
                  srcSet={image.srcset}
                  sizes="320px"
                  alt=""
                  loading={index < 4 ? 'eager' : 'lazy'}
                />
              ) : (
                /[\p{L}\p{N}]/u.exec(title)?.[0]
              )}
            </span>
            <span dir="auto">{title}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The one link that a profile may hold leads here. */
export function LinksPage({ company, posted, more, streamUrl }: LinksPageProps): ReactNode {
  const t = useT();
  const { company_name, logo, icon, website } = company;
  const head = (
    <>
      <title>{company_name}</title>
      <meta name="robots" content="noindex" />
      <link rel="icon" href={(icon ?? logo)?.srcset.split(' ')[0] ?? 'data:,'} />
      <style>{linksCss}</style>
    </>
  );
  return (
    <Document head={head}>
      <main className="links">
        <header>
          {logo && <Logo logo={logo} />}
          <h1 dir="auto">{company_name}</h1>
          <nav>
            {website && <a href={website}>{t('Visit our website')}</a>}
            <a href={streamUrl}>{t('All our news')}</a>
          </nav>
        </header>
        {posted.length > 0 && <Tiles links={posted} />}
        {posted.length > 0 && more.length > 0 && <h2>{t('More from us')}</h2>}
        {more.length > 0 && <Tiles links={more} />}
      </main>
    </Document>
  );
}
