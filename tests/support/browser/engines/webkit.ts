import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { enginePrograms } from '../../services/programs.ts';
import type { Engine } from './driver.ts';
import { driverOf, startSession } from './webdriver.ts';

/** Xvfb picks a free display and prints its number. */
async function startDisplay(program: string) {
  // The focus follows the pointer, which rests in the middle of the screen, so even a narrow window must reach there.
  const args = ['-displayfd', '1', '-screen', '0', '700x1000x24', '-nolisten', 'tcp', '-noreset'];
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => child.kill());
  const [number] = await once(child.stdout, 'data');
  return { name: `:${Number(number)}`, stop: () => child.kill() };
}

/** WebKitGTK's own small browser, which has no telemetry or updates. */
export async function startWebKit(): Promise<Engine> {
  const { WebKitWebDriver, Xvfb } = enginePrograms().WebKit;
  const display = await startDisplay(Xvfb);
  const { session, close } = await startSession(
    WebKitWebDriver,
    ['--host=127.0.0.1'],
    { browserName: 'MiniBrowser' },
    // Compositing without a graphics card is slow.
    { DISPLAY: display.name, NO_AT_BRIDGE: '1', GSETTINGS_BACKEND: 'memory', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  ).catch((error) => {
    display.stop();
    throw error;
  });
  // Its toolbar keeps the window from getting narrower than about 450 px.
  async function resize(width, height) {
    await session.switchTo().defaultContent();
    const toolbar = await session.executeScript('return outerHeight - innerHeight');
    await session
      .manage()
      .window()
      .setRect({ width, height: height + toolbar });
  }
  return { open: async () => driverOf(session, resize), close: () => close().finally(display.stop) };
}
