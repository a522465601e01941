import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brandCss } from './brand.ts';

test('any brand colour yields a readable shade for light pages and another for dark ones', () => {
  const colors = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colors, (color) => {
      const channels = [...brandCss(color).matchAll(/calc\((\d+) \+ (-?\d+)/g)].slice(0, 3);
      const shade = (dark) => `rgb(${channels.map(([, light, shift]) => Number(light) + dark * shift).join(' ')})`;
      expect(wcagContrast(shade(0), '#ececec')).toBeGreaterThanOrEqual(4.5);
      expect(wcagContrast(shade(1), '#333')).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 1000, examples: [['#ffffff'], ['#000000'], ['#ffff00'], ['#0000ff']] },
  );
});
