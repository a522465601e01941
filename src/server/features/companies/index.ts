import type { Feature } from '../../http/endpoint.ts';
import { onboardingEndpoints } from './onboarding-routes.ts';
import { settingsEndpoints } from './settings-routes.ts';

export const companiesFeature: Feature = { endpoints: [...onboardingEndpoints, ...settingsEndpoints] };
