import { newPage } from '../browser.ts';
import type { Engine } from './driver.ts';

/** The browser that the other tests have already launched. */
export async function startChromium(): Promise<Engine> {
  async function open() {
    const { page, problems } = await newPage();
    let frame = page.mainFrame();
    return {
      problems,
      goto(url) {
        frame = page.mainFrame();
        return page.goto(url);
      },
      reload: () => page.reload(),
      back: () => page.goBack(),
      forward: () => page.goForward(),
      evaluate: (expression) => frame.evaluate(expression),
      click: async (expression) => (await frame.evaluateHandle(expression)).click(),
      type: (text) => page.keyboard.type(text),
      press: (key) => page.keyboard.press(key),
      resize: (width, height) => page.setViewportSize({ width, height }),
      async enterFrame() {
        [frame] = frame.childFrames();
      },
    };
  }
  return { open, close: async () => {} };
}
