import { sql } from 'drizzle-orm';
import { users } from './features/accounts/tables.ts';
import { createUser } from './features/accounts/users.ts';
import { createPartner } from './features/companies/partners.ts';
import { createSample } from './features/sample/create-sample.ts';
import { adoptSecretKey, installOf } from './platform/backup/installation.ts';
import { resumeRestoredJobs } from './platform/backup/restored-jobs.ts';
import { newSecret } from './platform/ids.ts';
import type { Platform } from './platform/platform.ts';

export interface FirstSignIn {
  label: string;
  email: string;
  /** Present when it was made up here, and so must be shown. */
  password?: string;
}

/**
 * Gives an empty database its first partner, its owner and the sample, all or nothing. A restored one gets its
 * waiting jobs back, and any has its key noted.
 */
export function setUpNewInstall(platform: Platform): Promise<FirstSignIn[]> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: chosen } = platform.config.settings;
  return platform.transaction(async () => {
    await platform.db.execute(sql`select pg_advisory_xact_lock(hashtext('tributary.first-start'))`);
    if (await adoptSecretKey(installOf(platform), platform.config.secretKey)) {
      platform.log.warn(
        'SECRET_KEY has changed: sign-ins, mailed links and social connections made before no longer work',
      );
    }
    await resumeRestoredJobs(platform);
    if ((await platform.db.$count(users)) > 0) return [];

    const partner = await createPartner(platform, { name: 'My agency' });
    const password = chosen ?? newSecret(12);
    await createUser(platform, { partnerId: partner.id, role: 'admin', isOwner: true, name: 'Admin', email, password });
    const owner = { label: 'Owner', email, password: chosen ? undefined : password };
    if (!platform.config.sampleData) return [owner];
    return [owner, { label: 'Sample client', ...(await createSample(platform)) }];
  });
}
