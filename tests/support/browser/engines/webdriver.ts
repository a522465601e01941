import { once } from 'node:events';
import { createServer } from 'node:http';
import { Builder, Key } from 'selenium-webdriver';
import { expect } from 'vitest';
import { freePort, scratchFolder } from '../../run/scratch.ts';
import { startDaemon } from '../../services/daemon.ts';
import type { Driver } from './driver.ts';

/** A proxy that lets nothing through, and notes what was asked of it. */
async function startDeadEnd() {
  const asked: string[] = [];
  const refuse = ({ url, socket }) => {
    asked.push(url);
    socket.destroy();
  };
  const server = createServer(refuse).on('connect', refuse);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const address = `127.0.0.1:${server.address().port}`;
  const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['localhost', '127.0.0.1'] };
  return { asked, proxy };
}

/** Starts a WebDriver server and its browser, with a scratch home and no way off this machine. */
export async function startSession(program: string, args: string[], capabilities: object, env = {}) {
  const [port, home, { asked, proxy }] = [await freePort(), scratchFolder(), await startDeadEnd()];
  const daemon = await startDaemon(program, [`--port=${port}`, ...args], port, {
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, TMPDIR: home, ...env },
  });
  const starting = new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ ...capabilities, proxy })
    .build();
  // WebKit's driver waits for ever for a browser that died as it started.
  const givingUp = setTimeout(daemon.stop, 60_000);
  const session = await starting
    .catch((cause) => {
      daemon.stop();
      throw new Error(`${program} started no browser. ${daemon.output()}`, { cause });
    })
    .finally(() => clearTimeout(givingUp));

  async function close() {
    daemon.stop();
    expect(asked, 'calls to other machines').toEqual([]);
  }
  return { session, close };
}

export function driverOf(session, resize: Driver['resize']): Driver {
  const evaluate = (expression) => session.executeScript(`return ${expression}`);

  /** WebKit's own command can wait for ever, and it never answers a script that it sends to a page that is leaving. */
  async function go(steps: number) {
    const from = await session.getCurrentUrl();
    await evaluate(`void setTimeout(() => history.go(${steps}))`);
    await expect.poll(() => session.getCurrentUrl(), { interval: 20 }).not.toBe(from);
  }

  return {
    problems: [],
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    back: () => go(-1),
    forward: () => go(1),
    evaluate,
    click: async (expression) =>
      session
        .actions()
        .move({ origin: await evaluate(expression), duration: 0 })
        .press()
        .release()
        .perform(),
    type: (text) => session.actions().sendKeys(text).perform(),
    press(name) {
      const keys = name.split('+').map((key) => Key[key.replace(/\B[A-Z]/, '_$&').toUpperCase()]);
      const actions = session.actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.toReversed()) actions.keyUp(key);
      return actions.perform();
    },
    resize,
    enterFrame: () => session.switchTo().frame(0),
  };
}
