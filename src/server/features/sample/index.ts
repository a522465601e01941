import type { Feature } from '../../http/endpoint.ts';
import { registerDemoSite } from './demo-site.ts';
import { sampleClearer } from './leftovers.ts';

export const sampleFeature: Feature = { pages: registerDemoSite, workers: [sampleClearer] };
