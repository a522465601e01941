import type { Feature } from '../../http/endpoint.ts';
import { notificationSweeper } from './notify.ts';
import { notificationEndpoints } from './routes.ts';

export const notificationsFeature: Feature = { endpoints: notificationEndpoints, workers: [notificationSweeper] };
