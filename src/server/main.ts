import { existsSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import { companies } from './features/companies/tables.ts';
import { readSettings } from './platform/settings.ts';
import { StartupError } from './platform/startup-error.ts';
import { type Server, startServer } from './server.ts';

async function welcome({ platform, firstSignIns }: Server): Promise<string> {
  const { publicUrl } = platform.config;
  const hasSample = (await platform.db.$count(companies, eq(companies.isSample, true))) > 0;
  const rows = [
    ['Dashboard', publicUrl],
    ...(hasSample ? [['Sample site', `${publicUrl}/demo`]] : []),
    ...firstSignIns.map(({ label, email, password }) => [label, `${email}  ${password ?? '(your ADMIN_PASSWORD)'}`]),
  ];
  const lines = rows.map(([label = '', value]) => `  ${label.padEnd(15)}${value}\n`);
  const warning = firstSignIns.some(({ password }) => password) ? '\nPasswords are shown only this once.\n' : '';
  return `\nTributary is running.\n\n${lines.join('')}${warning}`;
}

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  const server = await startServer(readSettings(process.env));
  // The listeners stay, because Ctrl-C arrives twice under npm: from the terminal, and passed on by npm.
  const stopSignal = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(await welcome(server));
  await stopSignal;
  await server.close();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
