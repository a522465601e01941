import type { Feature } from '../../http/endpoint.ts';
import { systemEndpoints } from './routes.ts';

export const systemFeature: Feature = { endpoints: systemEndpoints };
