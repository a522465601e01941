import type { PGlite } from '@electric-sql/pglite';

/**
 * Runs a batch of wire-protocol bytes at once and resolves to the reply. PGlite's plainer `execProtocolRaw` also parses
 * each reply into a list that nothing ever empties, so memory would grow with every row read.
 */
export async function exchange(database: PGlite, request: Uint8Array): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  // A part is a view of PostgreSQL's own memory, which it is about to reuse.
  await database.execProtocolRawStream(request, { syncToFs: false, onRawData: (part) => parts.push(part.slice()) });
  return Buffer.concat(parts);
}
