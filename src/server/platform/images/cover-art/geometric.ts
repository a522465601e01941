import {
  backdrop,
  type Composition,
  circle,
  gradient,
  grid,
  HEIGHT,
  type Point,
  series,
  through,
  WIDTH,
} from './canvas.ts';

/** Each fills a unit square. */
const MOTIFS = [
  '<path d="M0 0H1A1 1 0 0 1 0 1Z"/>',
  '<path d="M0 0H1A1 1 0 0 1 0 1Z"/>',
  '<path d="M0 0A1 1 0 0 1 1 1A1 1 0 0 1 0 0Z"/>',
  '<path d="M0 0A.5 .5 0 0 0 1 0ZM0 .5A.5 .5 0 0 0 1 .5Z"/>',
  '<path d="M1 0A1 1 0 0 1 0 1V.5A.5 .5 0 0 0 .5 0Z"/>',
  '<path d="M.5 0A.5 .5 0 0 0 1 .5A.5 .5 0 0 0 .5 1A.5 .5 0 0 0 0 .5A.5 .5 0 0 0 .5 0Z"/>',
  '<path d="M0 1V.5A.5 .5 0 0 1 1 .5V1Z"/>',
  '<circle cx=".5" cy=".5" r=".34"/>',
];

/** A wall of patterned tiles. */
export const tiles: Composition = ({ main, accent, paper }, random) => {
  const rows = random.integer(3, 4);
  const size = HEIGHT / rows;
  const columns = Math.ceil(WIDTH / size);
  const left = Math.round((WIDTH - columns * size) / 2);
  const motifs = series(5, () => random.pick(MOTIFS));
  return grid(columns, rows, (column, row) => {
    const ground = main((column + row) % 2 ? random.pick([0, 0.06]) : random.pick([0.16, 0.28]));
    const ink = random.pick([
      main(0.55),
      main(0.75),
      main(0.75),
      main(1),
      accent(0.5),
      accent(0.5),
      accent(0.2),
      paper,
    ]);
    const motif = `<g fill="${ink}" transform="rotate(${random.integer(0, 3) * 90} .5 .5)">${random.pick(motifs)}</g>`;
    const place = `translate(${left + column * size} ${row * size}) scale(${size})`;
    return `<g transform="${place}"><rect width="1" height="1" fill="${ground}"/>${motif}</g>`;
  });
};

/** Banded arches of different heights, with a sun behind them. */
export const arches: Composition = ({ main, accent }, random) => {
  const band = random.between(44, 62);
  const arch = (x: number, top: number, bands: number, color: (depth: number) => string): string =>
    series(bands, (depth, index) => {
      const radius = (bands - index + 0.6) * band;
      const spring = top + (bands + 0.6) * band;
      return `<path d="M${x - radius} ${HEIGHT * 2}V${spring}a${radius} ${radius} 0 0 1 ${radius * 2} 0V${HEIGHT * 2}Z" fill="${color(depth)}"/>`;
    }).join('');
  const x = random.between(820, 1040);
  return [
    backdrop(main(0), main(0.08)),
    circle([x - random.between(430, 600), random.between(190, 260)], random.between(70, 110), accent(0.4)),
    arch(x + band * 8, random.between(280, 440), 5, (depth) => main(0.18 + depth * 0.3)),
    arch(x, random.between(90, 200), 6, (depth) => main(1 - depth * 0.85)),
    arch(x - band * 8, random.between(450, 570), 5, (depth) => accent(0.7 - depth * 0.65)),
  ].join('');
};

/** Isometric columns that climb to one side. */
export const blocks: Composition = ({ main, accent }, random) => {
  const half = random.between(95, 135);
  const slope = half * 0.56;
  const climb = random.between(200, 420);
  const columns = grid(Math.ceil(WIDTH / half / 2) + 1, 14, (column, row) => {
    const x = (column * 2 + (row % 2)) * half;
    const y = 600 + row * slope * 1.25 - (x / WIDTH) * climb - random.integer(0, 2) * slope;
    const depth = 0.2 + row * 0.035 + random.between(0, 0.15);
    const color = random.chance(0.13)
      ? (step: number) => accent(0.2 + step * 1.5)
      : (step: number) => main(depth + step);
    const side = (edge: number): Point[] => [
      [x, y],
      [x + edge, y],
      [x + edge, HEIGHT * 2],
      [x, HEIGHT * 2],
    ];
    const top: Point[] = [
      [x - half, y],
      [x, y - slope],
      [x + half, y],
      [x, y + slope],
    ];
    const face = (corners: Point[], fill: string): string => `<path d="${through(corners)}Z" fill="${fill}"/>`;
    return face(side(-half), color(0.16)) + face(side(half), color(0.32)) + face(top, color(0));
  });
  const sun = circle([random.between(260, 620), random.between(280, 380)], random.between(130, 190), 'url(#sun)');
  return backdrop(main(0), main(0.1)) + gradient('sun', accent(0.15), accent(0.5)) + sun + columns;
};

/** Slanted, round-ended streaks. */
export const streaks: Composition = ({ main, accent, paper }, random) => {
  const width = random.between(95, 150);
  const lanes = series(Math.round(1250 / width), (across, lane) => {
    let x = random.between(-850, -250) + Math.abs(across - 0.5) * 700;
    return series(4, (_, index) => {
      const length = random.chance(0.25) ? width : random.between(2.5, 6) * width;
      const depth = random.between(0.35, 1);
      const [from, to] = random.chance(0.27) ? [accent(0.65), accent(0.15)] : [main(depth), main(depth * 0.35)];
      const id = `streak${lane}-${index}`;
      const fill = length === width && random.chance(0.4) ? paper : `url(#${id})`;
      const shape = `<rect x="${x}" y="${lane * width * 1.14 - 560}" width="${length}" height="${width}" rx="${width / 2}" fill="${fill}"/>`;
      x += length + width * 0.14;
      return gradient(id, from, to, [1, 0]) + shape;
    }).join('');
  });
  return `${backdrop(main(0), main(0.1))}<g transform="translate(980 400) rotate(${random.between(-50, -28)})">${lanes.join('')}</g>`;
};
