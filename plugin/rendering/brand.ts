import { clampRgb, converter, interpolate, type Rgb, samples, wcagContrast } from 'culori';

const toRgb = converter('rgb');
const toOklch = converter('oklch');

/** The darkest light page and the lightest dark page that the accent must be readable on. */
const LIGHT_PAGE = '#ececec';
const DARK_PAGE = '#333333';
/** WCAG AA for text, with room for rounding to whole channel values. */
const READABLE = 4.6;

/** The channels, from 0 to 255, of the nearest shade of `color` that is readable as text on `page`. */
function readableOn(page: string, color: Rgb): number[] {
  // Only the lightness moves, so that the shade keeps the brand's saturation.
  const blend = interpolate([color, { ...toOklch(color), l: page === DARK_PAGE ? 1 : 0 }], 'oklch');
  const shades = samples(101).map((amount) => clampRgb(toRgb(blend(amount))));
  const shade = shades.find((candidate) => wcagContrast(candidate, page) >= READABLE) ?? color;
  return [shade.r, shade.g, shade.b].map((channel) => Math.round(channel * 255));
}

/**
 * Sets `--brand` to one shade for light pages and another for dark ones. The browser chooses by the brightness of
 * the host's text, so it is right at first paint and when the host switches theme.
 */
export function brandCss(brandColor: string | null): string {
  const color = toRgb(brandColor ?? undefined);
  if (!color) return '';
  const onLight = readableOn(LIGHT_PAGE, color);
  const onDark = readableOn(DARK_PAGE, color);
  const textIsLight = 'clamp(0, (r * 0.3 + g * 0.59 + b * 0.11 - 128) * 1000, 1)';
  const channels = onLight.map(
    (light, index) => `calc(${light} + ${(onDark[index] ?? light) - light} * ${textIsLight})`,
  );
  const brand = `rgb(from currentColor ${channels.join(' ')} / 1)`;
  return `@supports (color: ${brand}){.stream{--brand:${brand}}}`;
}
