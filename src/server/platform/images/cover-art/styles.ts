import { msg } from '../../../../api/messages.ts';
import type { Composition } from './canvas.ts';
import { halftone, orbits, threads } from './flowing.ts';
import { arches, blocks, streaks, tiles } from './geometric.ts';
import { botanical, horizon, paperCut } from './organic.ts';
import type { Tone } from './palette.ts';

export interface Look {
  compositions: Composition[];
  tones: Tone[];
}

/** What each composition shows, for alt text. */
export const SUBJECTS = new Map<Composition, string>([
  [horizon, msg('Illustration of a low sun over rolling waves')],
  [paperCut, msg('Illustration of layered sheets of paper with wavy edges')],
  [botanical, msg('Illustration of leafy stems in front of a sun')],
  [tiles, msg('Illustration of a wall of patterned tiles')],
  [arches, msg('Illustration of three banded arches and a small sun')],
  [blocks, msg('Illustration of stacked blocks in front of a sun')],
  [streaks, msg('Illustration of slanted, rounded stripes')],
  [threads, msg('Illustration of two twisting ribbons of fine lines')],
  [orbits, msg('Illustration of spheres on rings around a larger one')],
  [halftone, msg('Illustration of two waves made of dots')],
]);

const EVERYTHING: Look = {
  compositions: [...SUBJECTS.keys()],
  tones: ['light', 'rich', 'dark'],
};

const STYLES: [words: RegExp, look: Partial<Look>][] = [
  [/\b(minimal|clean|simple|elegant|luxur)/i, { compositions: [threads, orbits, arches, horizon, halftone] }],
  [/\b(geometr|modern|architect|flat)/i, { compositions: [tiles, arches, blocks, streaks, orbits] }],
  [/\b(organic|natur|calm|soft|warm|earthy|rustic)/i, { compositions: [horizon, paperCut, botanical, arches] }],
  [/\b(tech|corporate|professional|futur)/i, { compositions: [threads, blocks, halftone, streaks, orbits] }],
  [/\b(playful|fun\b|retro|vintage|illustrat)/i, { compositions: [tiles, arches, streaks, botanical, halftone] }],
  [/\b(light|bright|airy|pastel|soft)/i, { tones: ['light'] }],
  [/\b(bold|vibrant|vivid|colou?rful)/i, { tones: ['rich'] }],
  [/\b(dark|moody|dramatic|luxur)/i, { tones: ['dark'] }],
];

/** What suits any of the words in `style`; where they say nothing, everything. */
export function lookFor(style: string): Look {
  const looks = STYLES.filter(([words]) => words.test(style)).map(([, look]) => look);
  const compositions = looks.flatMap((look) => look.compositions ?? []);
  const tones = looks.flatMap((look) => look.tones ?? []);
  return {
    compositions: compositions.length > 0 ? compositions : EVERYTHING.compositions,
    tones: tones.length > 0 ? tones : EVERYTHING.tones,
  };
}
