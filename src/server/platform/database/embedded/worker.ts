// PGlite blocks its thread while it works, so it gets one of its own. Each message is a batch of
// PostgreSQL wire-protocol bytes and gets exactly one reply; `null` shuts the database down.
import { parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './durable-pglite.ts';
import { exchange } from './exchange.ts';

/** The last message of every whole reply: its type, its length and then the state of the transaction. */
const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05', 'latin1');

// After a PANIC or a FATAL error, PGlite would carry on with memory that no longer matches its files.
// In a worker, `process.exit` ends only the thread.
const giveUp = (): never => process.exit(1);
const database = await openPglite(workerData, giveUp);

async function answer(request: Uint8Array): Promise<Uint8Array> {
  const reply = await exchange(database, request);
  return READY_FOR_QUERY.equals(reply.subarray(-6, -1)) ? reply : giveUp();
}

parentPort?.on('message', async (request: Uint8Array | null) => {
  if (request) return parentPort?.postMessage(await answer(request));
  await database.close();
  parentPort?.close();
});
parentPort?.postMessage('ready');
