import sharp from 'sharp';
import { t } from '../languages/current.ts';
import { type Composition, HEIGHT, WIDTH } from './cover-art/canvas.ts';
import { paletteFor, type Tone } from './cover-art/palette.ts';
import { type Random, seededRandom } from './cover-art/random.ts';
import { lookFor, SUBJECTS } from './cover-art/styles.ts';
import { inImageTurn } from './turns.ts';

export interface CoverRequest {
  /** The same seed, colours and style always give the same picture. */
  seed: string;
  /** As people type them: `#0b6e75`, `0B6E75`, `Navy blue`, `teal and gold`. What is not a colour is passed over. */
  colors: readonly string[];
  /** Words such as `minimal`, `geometric` or `dark` narrow the choice of composition and tone; others are ignored. */
  style?: string;
}

/** Abstract artwork in a brand's colours, without text: a 1600 × 900 PNG. */
export function renderCover(request: CoverRequest): Promise<Buffer> {
  const { compose, tone, random } = plan(request);
  const artwork = compose(paletteFor(request.colors, tone, random), random);
  const mirror = random.chance(0.5) ? `transform="matrix(-1 0 0 1 ${WIDTH} 0)"` : '';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><g ${mirror}>${artwork}</g></svg>`;
  return inImageTurn(() => sharp(Buffer.from(svg)).removeAlpha().png({ compressionLevel: 1 }).toBuffer());
}

/** Alt text for the cover that the same request renders. */
export function describeCover(request: CoverRequest): string {
  return t(SUBJECTS.get(plan(request).compose) ?? '');
}

function plan({ seed, style = '' }: CoverRequest): { compose: Composition; tone: Tone; random: Random } {
  const random = seededRandom(seed);
  const { compositions, tones } = lookFor(style);
  return { compose: random.pick(compositions), tone: random.pick(tones), random };
}
