// PGlite blocks its thread while it works, so it gets one of its own. Each message is a batch of
// PostgreSQL wire-protocol bytes and gets exactly one reply; `null` shuts the database down.
import { parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './durable-pglite.ts';

const database = await openPglite(workerData);

parentPort?.on('message', async (request: Uint8Array | null) => {
  if (request) return parentPort?.postMessage(database.execProtocolRawSync(request));
  await database.close();
  parentPort?.close();
});
parentPort?.postMessage('ready');
