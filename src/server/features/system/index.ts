import type { Feature } from '../../http/endpoint.ts';
import { backupDownload, dailyBackup } from './backups.ts';
import { systemEndpoints } from './routes.ts';

export const systemFeature: Feature = {
  endpoints: systemEndpoints,
  workers: [dailyBackup],
  pages: backupDownload.register,
};
