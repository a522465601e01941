import {
  backdrop,
  type Composition,
  circle,
  gradient,
  grid,
  HEIGHT,
  type Point,
  series,
  swell,
  TURN,
  through,
  WIDTH,
} from './canvas.ts';

/** Two ribbons of fine threads that twist across the picture. */
export const threads: Composition = ({ main, accent }, random) => {
  const tilt = random.between(150, 420);
  const ribbon = (id: string, count: number, breadth: number): string => {
    const [near, far] = [swell(random, random.between(0.7, 1)), swell(random, random.between(0.8, 1.2))];
    const lines = series(count, (across) => {
      const thread = series(120, (x): Point => {
        const sway = near(x) * (1 - across) + far(x) * across;
        return [x * (WIDTH + 20) - 10, HEIGHT / 2 + (0.5 - x) * tilt + (across - 0.5) * breadth + sway * 230];
      });
      return `<path d="${through(thread)}"/>`;
    });
    return `<g fill="none" stroke="url(#${id})" stroke-width="5" stroke-opacity="0.9">${lines.join('')}</g>`;
  };
  return [
    backdrop(main(0), main(0.14)),
    gradient('wide', main(0.4), main(1), [1, 0]),
    gradient('narrow', accent(0.7), accent(0.3), [1, 0]),
    ribbon('wide', 40, 420),
    ribbon('narrow', 22, 130),
  ].join('');
};

/** Spheres on the rings around a larger one. */
export const orbits: Composition = ({ main, accent, paper }, random) => {
  const centre: Point = [random.between(880, 1180), random.between(360, 560)];
  const core = random.between(150, 210);
  const gap = random.between(105, 135);
  const rings = series(7, (inward) => circle(centre, core + gap * (7 - inward * 6), main(0.04 + inward ** 1.6 * 0.46)));
  const start = random.between(0.3, 0.45);
  const moons = series(6, (_, index) => {
    // The outer rings leave the picture except on the left, so their spheres keep to that side.
    const angle = TURN * (index < 3 ? start + index * 0.38 : 0.5 + (index % 2 ? 1 : -1) * random.between(0.02, 0.07));
    const distance = core + gap * (index + 1);
    const place: Point = [centre[0] + Math.cos(angle) * distance, centre[1] + Math.sin(angle) * distance];
    return circle(place, random.between(24, 70), ['url(#moon)', paper, 'url(#core)'][index % 3] ?? paper);
  });
  return [
    backdrop(main(0), main(0.02)),
    gradient('core', accent(0.1), accent(0.8)),
    gradient('moon', main(0.65), main(1)),
    ...rings,
    circle(centre, core, 'url(#core)'),
    ...moons,
  ].join('');
};

/** Two waves of dots that swell and fade, as in halftone print. */
export const halftone: Composition = ({ main, accent }, random) => {
  const pitch = random.between(46, 64);
  const crest = swell(random, random.between(0.6, 1.1));
  const climb = random.between(200, 500);
  const dots = grid(Math.ceil(WIDTH / pitch) + 1, Math.ceil(HEIGHT / pitch / 0.87) + 1, (column, row) => {
    const [x, y] = [(column + (row % 2) / 2) * pitch, row * pitch * 0.87];
    const below = y - 600 + (x / WIDTH - 0.5) * climb - crest(x / WIDTH) * 150;
    const [broad, narrow] = [Math.exp(-((below / 230) ** 2)), Math.exp(-(((below + 330) / 95) ** 2))];
    const fill = narrow > broad ? accent(0.5) : main(0.3 + broad * 0.55);
    return circle([x, y], Math.max(broad, narrow, 0.1) * pitch * 0.43, fill);
  });
  return backdrop(main(0), main(0.12)) + dots;
};
