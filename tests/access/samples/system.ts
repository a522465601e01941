import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backupFolder, backupName } from '../../../src/server/platform/backup/kept-backups.ts';

export const values = {
  backup_id({ platform }) {
    const [folder, name] = [backupFolder(platform.config.settings), backupName(new Date(0), 'upgrade')];
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), '');
    return name;
  },
};
