import type { Palette } from './palette.ts';
import type { Random } from './random.ts';

export const WIDTH = 1600;
export const HEIGHT = 900;
export const TURN = Math.PI * 2;

/** Draws a whole cover as SVG elements. */
export type Composition = (palette: Palette, random: Random) => string;

export type Point = [x: number, y: number];

/** Calls `draw` with a progress that runs evenly from 0 to 1. */
export function series<T>(count: number, draw: (progress: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => draw(index / Math.max(count - 1, 1), index));
}

/** Draws every cell of a grid, row by row. */
export function grid(columns: number, rows: number, draw: (column: number, row: number) => string): string {
  return series(columns * rows, (_, index) => draw(index % columns, Math.floor(index / columns))).join('');
}

/** The `d` of a path through the points. */
export function through(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function circle([x, y]: Point, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

/** Defines `url(#id)`, a gradient from a shape's top left corner to `end`, given in fractions of its size. */
export function gradient(id: string, from: string, to: string, end: Point = [1, 1]): string {
  const stops = `<stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`;
  return `<linearGradient id="${id}" x2="${end[0]}" y2="${end[1]}">${stops}</linearGradient>`;
}

export function backdrop(from: string, to: string, end?: Point): string {
  return `${gradient('backdrop', from, to, end)}<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#backdrop)"/>`;
}

/** A smooth, irregular swell between -1 and 1, about `crests` times as `x` goes from 0 to 1. */
export function swell(random: Random, crests: number): (x: number) => number {
  const [phase, ripplePhase] = [random.between(0, TURN), random.between(0, TURN)];
  const ripple = random.between(1.6, 2.3);
  return (x) => 0.75 * Math.sin(x * crests * TURN + phase) + 0.25 * Math.sin(x * crests * ripple * TURN + ripplePhase);
}
