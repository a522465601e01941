import { clampChroma, formatHex, type Oklch } from 'culori';
import { readBrandColors } from '../../../../api/brand-colors.ts';
import type { Random } from './random.ts';

export type Tone = 'light' | 'rich' | 'dark';

/** Every colour is a hex code. */
export interface Palette {
  /** Shades of the leading colour: 0 is the background, 1 stands out from it most. */
  main(depth: number): string;
  /** Shades of the accent, from its palest (0) through the colour itself (0.5) to its deepest (1). */
  accent(depth: number): string;
  /** A near-white that belongs with the rest. */
  paper: string;
}

const UNBRANDED = [
  ['#2b59c3', '#ffb140'],
  ['#0f766e', '#fb8b6b'],
  ['#5b4bb7', '#ff9eaa'],
  ['#2f6b4f', '#ecc15b'],
  ['#b4533a', '#f4c095'],
];

/** Lightness of the leading colour at depth 0 and at depth 1. */
const LIGHTNESS: Record<Tone, [number, number]> = { light: [0.96, 0.36], rich: [0.5, 0.93], dark: [0.25, 0.8] };

/** Below this chroma a colour reads as black, white or grey. */
const NEUTRAL = 0.035;

export function paletteFor(colors: readonly string[], tone: Tone, random: Random): Palette {
  const [main, accent] = leadAndAccent(readBrandColors(colors), random);
  // Grey has no rich middle tone, only a drab one.
  const [from, to] = LIGHTNESS[tone === 'rich' && main.c < NEUTRAL ? 'dark' : tone];
  const accentLightness = Math.min(Math.max(accent.l, 0.68), 0.84);
  return {
    main: (depth) => shade(main, from + (to - from) * depth),
    accent: (depth) => shade(accent, accentLightness + (0.5 - depth) * 2 * (0.95 - accentLightness)),
    paper: shade(accent, 0.975),
  };
}

function leadAndAccent(brand: Oklch[], random: Random): [Oklch, Oklch] {
  const hued = brand.filter((color) => color.c >= NEUTRAL);
  const [first, ...others] = hued;
  if (!first) {
    const [neutral] = brand;
    if (!neutral) return leadAndAccent(readBrandColors(random.pick(UNBRANDED)), random);
    return [neutral, { mode: 'oklch', l: 0.8, c: 0.03, h: 80 }];
  }
  // A brand of black and one colour means that colour as an accent on black.
  const ink = brand.find((color) => color.c < NEUTRAL && color.l < 0.45);
  if (others.length === 0 && ink) return [ink, first];
  const second = others.length > 0 ? random.pick(others) : neighbourOf(first);
  // Bright colours such as yellow turn muddy as backgrounds, so a much darker partner leads.
  return first.l - second.l > 0.2 ? [second, first] : [first, second];
}

/** A lighter colour a little way round the wheel, towards yellow, as sunlight would shift it. */
function neighbourOf(color: Oklch): Oklch {
  const hue = color.h ?? 0;
  return { ...color, l: 0.82, c: Math.max(color.c, 0.1), h: hue + (hue > 110 && hue < 290 ? -40 : 35) };
}

/** The colour at another lightness, with its chroma eased off towards white and black. */
function shade({ l, c, h = 0 }: Oklch, lightness: number): string {
  const room = lightness > l ? (1 - lightness) / (1 - l) : lightness / l;
  // Over a large area green glares at a chroma that suits other hues.
  const ceiling = h > 115 && h < 175 ? 0.1 : 0.16;
  const chroma = Math.min(c, ceiling) * Math.min(1, room * 1.2, (1 - lightness) * 7);
  // Darkened yellow looks olive; turning it towards orange gives a warm brown.
  const hue = h > 60 && h < 115 && lightness < l ? Math.max(50, h - (l - lightness) * 110) : h;
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c: chroma, h: hue }, 'oklch'));
}
