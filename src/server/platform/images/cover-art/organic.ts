import {
  backdrop,
  type Composition,
  circle,
  gradient,
  HEIGHT,
  type Point,
  series,
  swell,
  TURN,
  through,
  WIDTH,
} from './canvas.ts';
import type { Random } from './random.ts';

/** Rolling hills or water under a low sun. */
export const horizon: Composition = ({ main, accent }, random) => {
  const sun: Point = [random.between(420, 1180), random.between(290, 380)];
  const radius = random.between(130, 200);
  const halos = series(3, (_, ring) => `<g opacity="0.11">${circle(sun, radius + 70 * (ring + 1), accent(0.3))}</g>`);
  const crests = random.between(0.7, 1.7);
  const layers = series(random.integer(4, 6), (nearness, index) => {
    const rise = swell(random, crests);
    const ridge = series(160, (x): Point => [x * WIDTH, 470 + nearness * 330 + rise(x) * (45 + nearness * 30)]);
    const fill = gradient(`hill${index}`, main(0.3 + nearness * 0.7), main(0.14 + nearness * 0.66), [0.25, 1]);
    return `${fill}<path d="${through(ridge)}V${HEIGHT}H0Z" fill="url(#hill${index})"/>`;
  });
  return [
    backdrop(main(0), main(0.16), [0, 1]),
    ...halos,
    gradient('sun', accent(0.25), accent(0.65), [0, 1]),
    circle(sun, radius, 'url(#sun)'),
    ...layers,
  ].join('');
};

/** Sheets of cut paper, stacked towards two opposite corners. */
export const paperCut: Composition = ({ main, accent }, random) => {
  const stack = (angle: number, start: number, colors: string[]): string => {
    const curve = swell(random, random.between(1.4, 2.2));
    const [spacing, drift] = [random.between(75, 105), random.between(0.02, 0.045)];
    const sheets = colors.map((color, index) => {
      const edge = series(
        200,
        (x): Point => [x * 2200 - 1100, start + index * spacing + curve(x + index * drift) * 85],
      );
      const outline = `${through(edge)}V1200H-1100Z`;
      // Widening faint strokes stand in for a blurred shadow, which takes far longer to render.
      const shadow = [6, 14, 24, 36].map(
        (width) => `<path d="${outline}" fill="none" stroke="#000" stroke-opacity="0.02" stroke-width="${width}"/>`,
      );
      return `${shadow.join('')}<path d="${outline}" fill="${color}"/>`;
    });
    return `<g transform="translate(${WIDTH / 2} ${HEIGHT / 2}) rotate(${angle})">${sheets.join('')}</g>`;
  };
  const angle = random.between(-58, -24);
  return [
    backdrop(main(0), main(0.08)),
    stack(angle + 180, random.between(300, 380), [main(0.14), accent(0.2), accent(0.45), accent(0.65)]),
    stack(
      angle,
      random.between(-40, 80),
      series(7, (depth) => main(0.16 + depth * 0.84)),
    ),
  ].join('');
};

/** Leafy stems in front of a disc. */
export const botanical: Composition = ({ main, accent }, random) => {
  const centre = random.between(700, 1080);
  const plumpness = random.between(0.24, 0.42);
  const fan = (count: number, spread: number, length: number, depth: number): string[] =>
    series(count, (across) => {
      const side = across - 0.5;
      const lean = side * 62 + random.between(-6, 6);
      const color = main(depth + random.between(-0.1, 0.1));
      const drawn = stem(length * random.between(0.8, 1.05), side * 260, plumpness, random);
      return `<g transform="translate(${centre + side * spread} ${HEIGHT + 30}) rotate(${lean})" fill="${color}" color="${color}">${drawn}</g>`;
    });
  return [
    backdrop(main(0), main(0.1)),
    gradient('disc', accent(0.2), accent(0.6)),
    circle([centre + random.between(-220, 220), random.between(350, 430)], random.between(230, 300), 'url(#disc)'),
    ...fan(4, 1150, 800, 0.28),
    ...fan(3, 460, 720, 0.85),
  ].join('');
};

function stem(length: number, bend: number, plumpness: number, random: Random): string {
  const at = (along: number): Point => [bend * along ** 2, -length * along];
  const leaf = (along: number, splay: number): string => {
    const size = length * (0.3 - along * 0.13) * random.between(0.9, 1.1);
    const heading = (Math.atan2(2 * bend * along, length) / TURN) * 360 + splay;
    const shape = `M0 0Q${plumpness * 1.1} -0.5 0 -1Q${-plumpness * 1.1} -0.5 0 0`;
    return `<path d="${shape}" transform="translate(${at(along).join(' ')}) rotate(${heading}) scale(${size})"/>`;
  };
  const leaves = series(11, (along, index) => leaf(0.2 + along * 0.74, (index % 2 ? 1 : -1) * random.between(42, 56)));
  return `<path d="${through(series(30, at))}" fill="none" stroke="currentColor" stroke-width="5"/>${leaves.join('')}${leaf(0.99, 0)}`;
}
