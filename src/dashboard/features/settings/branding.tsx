import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.tsx';
import { GenerateBanner } from '../generation/generate-banner.tsx';
import { BRAND_COLORS } from '../intake/steps/shared.ts';
import { BrandImageField } from './brand-image-field.tsx';
import type { SectionProps } from './sections.tsx';
import styles from './settings.module.css';
import { SettingsCard } from './settings-card.tsx';

export function Branding({ settings }: SectionProps): ReactNode {
  return (
    <>
      <SettingsCard title="Colours" settings={settings} questions={[BRAND_COLORS]} />
      <Card title="Images" description="JPEG, PNG, WebP, AVIF, GIF or SVG. Each is saved as soon as you choose it.">
        <div className={styles.images}>
          <BrandImageField kind="company" settings={settings} />
          <BrandImageField kind="hero" settings={settings} />
          <BrandImageField kind="facebook" settings={settings} />
          <BrandImageField kind="twitter" settings={settings} />
        </div>
        <GenerateBanner />
      </Card>
    </>
  );
}
