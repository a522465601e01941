import type { Feature } from '../../http/endpoint.ts';
import { registerDemoSite } from './demo-site.ts';

export const sampleFeature: Feature = { pages: registerDemoSite };
