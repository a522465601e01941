import type { Feature } from '../../http/endpoint.ts';
import { sessionSweeper } from './sessions.ts';
import { signInEndpoints } from './sign-in-routes.ts';

export const accountsFeature: Feature = { endpoints: signInEndpoints, workers: [sessionSweeper] };
