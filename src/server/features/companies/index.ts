import type { Feature } from '../../http/endpoint.ts';
import { companyEndpoints } from './routes.ts';

export const companiesFeature: Feature = { endpoints: companyEndpoints };
