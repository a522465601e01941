import { formatHex } from 'culori';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readBrandColors } from '../../../api/brand-colors.ts';
import { describeCover, renderCover } from './cover.ts';
import { paletteFor } from './cover-art/palette.ts';
import { seededRandom } from './cover-art/random.ts';
import { lookFor } from './cover-art/styles.ts';

async function meanColor(request) {
  const cover = await renderCover({ seed: 'one', ...request });
  const [red, green, blue] = await sharp(cover).resize(1, 1, { fit: 'fill' }).raw().toBuffer();
  return { red, green, blue };
}

test('a cover is 1600 × 900, the same for one seed and different for another', async () => {
  const [first, again, other] = await Promise.all(['a', 'a', 'b'].map((seed) => renderCover({ seed, colors: [] })));

  expect(await sharp(first).metadata()).toMatchObject({ width: 1600, height: 900 });
  expect(first.equals(again)).toBe(true);
  expect(first.equals(other)).toBe(false);
});

test('seeds spread over all ten compositions, and a style word narrows them', () => {
  const subjects = (style) =>
    new Set(Array.from({ length: 100 }, (_, seed) => describeCover({ seed: `${seed}`, colors: [], style })));

  expect(subjects('photographic').size).toBe(10);
  expect(subjects('Organic')).toContain('Illustration of leafy stems in front of a sun');
  expect(subjects('Organic')).not.toContain('Illustration of a wall of patterned tiles');
});

test('a cover takes the brand’s colour', async () => {
  const [warm, cool] = [await meanColor({ colors: ['crimson'] }), await meanColor({ colors: ['Royal blue'] })];

  expect(warm.red).toBeGreaterThan(warm.blue);
  expect(cool.blue).toBeGreaterThan(cool.red);
});

test('a style word sets the tone', async () => {
  const light = await meanColor({ colors: ['teal'], style: 'Light and minimal' });
  const dark = await meanColor({ colors: ['teal'], style: 'minimal, moody' });

  expect(light.green).toBeGreaterThan(dark.green + 50);
});

test.each([[[]], [['white']], [['black']], [['black', 'yellow']], [['lime', 'magenta', 'cyan']], [['"/><g>']]])(
  'every composition draws valid shapes and colours from %j',
  (colors) => {
    const { compositions, tones } = lookFor('');
    const random = seededRandom('any');
    for (const compose of compositions) {
      for (const tone of tones) {
        expect(compose(paletteFor(colors, tone, random), random)).not.toMatch(/NaN|undefined|Infinity/);
      }
    }
  },
);

test.each([
  ['#0B6E75', ['#0b6e75']],
  [' 0b6e75 ', ['#0b6e75']],
  ['#f80', ['#ff8800']],
  ['rgb(11, 110, 117)', ['#0b6e75']],
  ['Sky Blue', ['#87ceeb']],
  ['navy blue', ['#000080']],
  ['deep burgundy', ['#800020']],
  ['Ocean blue (#0b6e75)', ['#0b6e75']],
  ['Teal and gold, #fff', ['#008080', '#ffd700', '#ffffff']],
  ['Pantone 286', []],
  ['transparent', []],
  ['add later', []],
  ['constructor', []],
])('the brand colour %j is read as %j', (typed, hexes) => {
  expect(readBrandColors([typed]).map((color) => formatHex(color))).toEqual(hexes);
});
