import { expect } from 'vitest';
import type { Driver } from './driver.ts';

/** Shown elements that match `css`, with this name or holding this text. */
interface Target {
  css: string;
  name?: string;
  text?: string;
}

export const link = (name: string): Target => ({ css: 'a', name });
export const button = (name: string): Target => ({ css: 'button', name });
export const field = (name: string): Target => ({ css: 'input, select, textarea', name });
export const css = (css: string): Target => ({ css });

/** Runs in the page, and looks into shadow roots. */
function findAll(scope: string, { css, name, text }: Target) {
  const below = (root) => [...(root?.querySelectorAll('*') ?? [])].flatMap((node) => [node, ...below(node.shadowRoot)]);
  const nameOf = (node) => node.getAttribute('aria-label') ?? (node.labels?.[0] ?? node).textContent.trim();
  const root = document.querySelector(scope);
  return [...below(root), ...below(root?.shadowRoot)].filter(
    (node) =>
      node.matches(css) &&
      node.getClientRects().length > 0 &&
      (!name || nameOf(node) === name) &&
      (!text || node.textContent.includes(text)),
  );
}

/** Runs in the page. Scrolls to an element if need be, and says whether a click would reach it. */
function isReachable(node) {
  function isOnTop() {
    const [{ x, y, width, height }] = node.getClientRects();
    return node.contains(node.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  }
  // A screen that is about to be replaced may have a link of the same name.
  if (!node || node.closest('.screen[aria-busy=true]')) return false;
  if (!isOnTop()) node.scrollIntoView({ block: 'center', behavior: 'instant' });
  return isOnTop() && !node.closest('[script]:not([hydrated])');
}

/** A browser tab in any engine, or the part of its page within `scope`. Every step waits for what it needs. */
export function tabOf(driver: Driver, scope = 'body') {
  const all = (target: Target) => `(${findAll})(${JSON.stringify(scope)}, ${JSON.stringify(target)})`;
  // The last, since a dialog repeats the button that opened it.
  const one = (target: Target) => `${all(target)}.at(-1)`;
  const evaluate = (script) => driver.evaluate(typeof script === 'string' ? script : `(${script})()`);
  const readAll = (target: Target, reader) => evaluate(`${all(target)}.map(${reader})`);
  const eventually = (check, about?) => expect.poll(check, { message: JSON.stringify(about), interval: 20 });
  const count = (target: Target) => evaluate(`${all(target)}.length`);
  const has = (target: Target) => eventually(() => count(target), target).toBeGreaterThan(0);

  /** Also waits for the script that brings the element to life. */
  async function reach(target: Target) {
    await eventually(() => evaluate(`(${isReachable})(${one(target)})`), target).toBe(true);
  }

  async function click(target: Target) {
    await reach(target);
    await driver.click(one(target));
  }

  return {
    ...driver,
    evaluate,
    eventually,
    readAll,
    count,
    has,
    reach,
    click,
    within: (selector: string) => tabOf(driver, selector),
    shows: (text: string) => eventually(() => count({ css: ':not(script, style)', text }), text).toBeGreaterThan(0),
    read: (target: Target, reader) => evaluate(`(${reader})(${one(target)})`),
    hasFocus: (target: Target) => evaluate(`${one(target)}.matches(':focus, :has(:focus)')`),
    async fill(target: Target, text: string) {
      await click(target);
      await driver.type(text);
    },
    /** Since the page loaded. The page must have `WATCHER`. */
    problems: async () => [...new Set([...driver.problems, ...(await evaluate('problems'))])],
  };
}

/** WebDriver does not tell what the console shows, so the page keeps its own list. */
export const WATCHER = `<script nonce="watcher">
  problems = [];
  addEventListener('error', ({ message, target }) => problems.push(message ?? 'Not loaded: ' + target.src), true);
  addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => problems.push(event.violatedDirective + ' ' + event.blockedURI));
  console.error = (...words) => problems.push(words.join(' '));
</script>`;
