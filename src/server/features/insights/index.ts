import type { Feature } from '../../http/endpoint.ts';

export const insightsFeature: Feature = {};
