import type { Feature } from '../../http/feature.ts';
import { brandEndpoints } from './agency-brand.ts';
import { authorEndpoints } from './author-routes.ts';
import { languageEndpoints } from './languages.ts';
import { onboardingEndpoints } from './onboarding-routes.ts';
import { settingsEndpoints } from './settings-routes.ts';
import { pauseAllQueues } from './streaming.ts';
import { companies } from './tables.ts';

export const companiesFeature: Feature = {
  endpoints: [
    ...onboardingEndpoints,
    ...settingsEndpoints,
    ...authorEndpoints,
    ...brandEndpoints,
    ...languageEndpoints,
  ],
  awaitedTimes: [{ column: companies.scheduleChangedAt }],
  holdSending: pauseAllQueues,
};
