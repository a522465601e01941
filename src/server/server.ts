import { features, identities } from './features/index.ts';
import { type FirstSignIn, setUpNewInstall } from './first-start.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listener.ts';
import { rateSweeper } from './http/throttle.ts';
import { type Clock, systemClock } from './platform/clock.ts';
import { fileRemover } from './platform/files/remove-files.ts';
import { mailWorkers } from './platform/mail/queue-mail.ts';
import { openPlatform, type Platform } from './platform/platform.ts';
import type { Settings } from './platform/settings.ts';

export interface Server {
  platform: Platform;
  /** The accounts made by this start; empty on every later one. */
  firstSignIns: FirstSignIn[];
  close(): Promise<void>;
}

export async function startServer(settings: Settings, clock: Clock = systemClock): Promise<Server> {
  const listener = await listen(settings.HOST, settings.PORT);
  let platform: Platform | undefined;
  const close = async (): Promise<void> => {
    await listener.close();
    await platform?.close();
  };

  try {
    platform = await openPlatform(settings, listener.port, clock);
    const app = await createApp(platform, features, identities);
    const workers = features.flatMap((feature) => feature.workers ?? []);
    await platform.jobs.start(platform, [fileRemover, rateSweeper, ...mailWorkers, ...workers]);
    // Last, since its passwords are shown only once and nothing may fail between making and printing them.
    const firstSignIns = await setUpNewInstall(platform);
    listener.serve(app);
    return { platform, firstSignIns, close };
  } catch (error) {
    await close();
    throw error;
  }
}
