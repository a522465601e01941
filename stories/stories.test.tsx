// @vitest-environment happy-dom
import { composeStories, setProjectAnnotations } from '@storybook/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import preview from '../.storybook/preview.ts';

setProjectAnnotations(preview);
afterEach(() => vi.restoreAllMocks());

/** The elements below `node`, those in shadow roots too. */
function elementsIn(node) {
  return [...node.querySelectorAll('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot ? elementsIn(element.shadowRoot) : []),
  ]);
}

const files = import.meta.glob('./**/*.stories.tsx', { eager: true });

describe.each(Object.entries(files))('%s', (_path, file) => {
  test.each(Object.entries(composeStories(file)))('%s renders and plays without complaint', async (_name, story) => {
    const complaints = vi.spyOn(console, 'error');
    const canvasElement = document.body.appendChild(document.createElement('div'));

    await story.run({ canvasElement });

    const drawn = () => elementsIn(canvasElement).filter((element) => !element.matches('div, style'));
    await expect.poll(() => drawn().length).toBeGreaterThan(0);
    expect(complaints).not.toHaveBeenCalled();
  });
});
