import { setFlagsFromString } from 'node:v8';
import { eq } from 'drizzle-orm';
import { companies } from '../features/companies/index.ts';
import { systemClock } from '../platform/clock.ts';
import { type Server, startServer } from '../server.ts';
import type { Invocation } from './commands.ts';
import { refuseRootOnOthersFolder } from './open-install.ts';

export async function run({ settings: readSettings, flags }: Invocation): Promise<number> {
  const settings = readSettings();
  refuseRootOnOthersFolder(settings);
  // On a machine with much memory, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  const server = await startServer(settings, systemClock, { acceptFiles: flags.has('accept-files') });
  // The listeners stay, because Ctrl-C arrives twice under npm: from the terminal, and passed on by npm.
  const stopSignal = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(await welcome(server));
  await stopSignal;
  await server.close();
  return 0;
}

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
