import compile from 'icu-minify/compile';

const [SELECT, ORDINAL] = [1, 3];

/**
 * @param {unknown} nodes A compiled message, or a branch of one.
 * @returns {string[]}
 */
function namesBelow(nodes) {
  if (!Array.isArray(nodes)) return [];
  return nodes.filter(Array.isArray).flatMap(([name, kind, ...rest]) => {
    if (kind >= SELECT && kind <= ORDINAL && typeof kind === 'number')
      return [name, ...Object.values(rest[0]).flatMap(namesBelow)];
    return [name, ...(typeof kind === 'number' && kind > 0 ? [] : namesBelow([kind, ...rest]))];
  });
}

/**
 * The names of a message's values and tags, in order and as one text. Throws for a message that is not valid ICU.
 * @param {string} message
 */
export function namesIn(message) {
  return [...new Set(namesBelow(compile(message)))].sort().join(', ');
}
