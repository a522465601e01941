import { clampRgb, converter, parse, type Rgb, wcagContrast, wcagLuminance } from 'culori';

const toRgb = converter('rgb');
const toOklch = converter('oklch');

/** The darkest light page and the lightest dark page that the accent must be readable on. */
const LIGHT_PAGE = '#ececec';
const DARK_PAGE = '#333333';
/** WCAG AA for text, with room for rounding to whole channel values. */
const READABLE = 4.6;

/** The first entry that names a colour, as people write them: `#0a7`, `0A7E8C`, `Navy blue`, `Teal (#008080)`. */
export function pickBrandColor(entries: string[]): Rgb | undefined {
  const colors = entries.flatMap((entry) => {
    const text = entry.trim().toLowerCase();
    const code = text.match(/#[\da-f]{3,8}\b|(rgb|hsl)a?\([^)]*\)/)?.[0];
    const spellings = code ? [code] : [`#${text}`, text.replace(/\s/g, ''), ...text.split(/[^a-z]+/)];
    return spellings.map((spelling) => toRgb(parse(spelling))).find(Boolean) ?? [];
  });
  // White and its neighbours are a brand's background.
  const color = colors.find((candidate) => (candidate.alpha ?? 1) > 0.5 && wcagLuminance(candidate) < 0.87);
  return color && { ...color, alpha: 1 };
}

/** The channels, from 0 to 255, of the nearest shade of `color` that is readable as text on `page`. */
function readableOn(page: string, color: Rgb): number[] {
  const step = page === DARK_PAGE ? 0.01 : -0.01;
  const start = toOklch(color);
  let shade = clampRgb(color);
  for (let l = start.l; wcagContrast(shade, page) < READABLE; l += step) shade = clampRgb(toRgb({ ...start, l }));
  return [shade.r, shade.g, shade.b].map((channel) => Math.round(channel * 255));
}

/**
 * Sets `--brand` to one shade for light pages and another for dark ones. The browser chooses by the brightness of
 * the host's text, so it is right at first paint and when the host switches theme.
 */
export function brandCss(entries: string[]): string {
  const color = pickBrandColor(entries);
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
