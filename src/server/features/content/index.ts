import type { Feature } from '../../http/endpoint.ts';
import { clientEndpoints } from './client-routes.ts';
import { itemEndpoints } from './item-routes.ts';
import { listEndpoints } from './list-routes.ts';

export const contentFeature: Feature = { endpoints: [...listEndpoints, ...itemEndpoints, ...clientEndpoints] };
