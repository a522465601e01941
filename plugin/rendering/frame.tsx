import type { ReactNode } from 'react';
import type { PublicCompany } from '../../src/api/contract/stream.ts';
import type { Options } from '../screen.ts';
import { useT } from '../words.ts';
import { About } from './about.tsx';
import { Hero } from './hero.tsx';
import { languageOf } from './language.ts';
import { Sprite } from './sprite.tsx';

interface FrameProps {
  company: PublicCompany;
  options: Options;
  children: ReactNode;
}

/** What surrounds every screen. It never changes in the browser, so none of it is shipped as script. */
export function Frame({ company, options: { theme, compact }, children }: FrameProps): ReactNode {
  return (
    <div
      className="stream"
      part="stream"
      {...languageOf(useT())}
      data-theme={theme}
      data-layout={compact ? 'latest' : 'full'}
    >
      <Sprite />
      {!compact && company.hero && <Hero {...company.hero} />}
      {children}
      {!compact && <About company={company} />}
    </div>
  );
}
