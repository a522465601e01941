/** Filters combine into many statements, and every connection keeps each named one for as long as it lasts. */
const MAX_NAMED_STATEMENTS = 200;

const names = new Map<string, string>();

/** The name under which to prepare a statement, or none once there are enough. */
export function statementName(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_NAMED_STATEMENTS) names.set(text, `tributary_${names.size}`);
  return names.get(text);
}
