/**
 * What the walk sends for each required parameter or field, by name. Each file here may export:
 * - `records`: make a record of the tenant and return its id, so a route that takes one must hide it from others;
 * - `values`: plain values;
 * - `exceptions`: by route, where a name means something else; these count as plain values;
 * - `checksItsOwnCredentials`: routes that take credentials of their own, and so refuse the walk's samples.
 */
const areas = Object.values(import.meta.glob(['./*.ts', '!./index.ts'], { eager: true }));
const merged = (name) => Object.assign({}, ...areas.map((area) => area[name]));

export const records = merged('records');
export const values = merged('values');
export const exceptions = merged('exceptions');
export const checksItsOwnCredentials = areas.flatMap((area) => area.checksItsOwnCredentials ?? []);
