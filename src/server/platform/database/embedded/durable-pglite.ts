import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushFolder } from '../../files/durable.ts';

interface EmscriptenNodeFs {
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
  realPath(node: unknown): string;
  /** Turns Node's errors into error numbers that PostgreSQL can act on. */
  tryFSOperation(operation: () => void): void;
}

/** Emscripten's file system has no fsync and reports success, so commits would sit in the page cache. */
class FlushingFs extends NodeFS {
  readonly #onAbort: (() => void) | undefined;

  constructor(folder: string, onAbort?: () => void) {
    super(folder);
    this.#onAbort = onAbort;
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: object): void => {
      const nodeFs: EmscriptenNodeFs = Reflect.get(module, 'NODEFS');
      nodeFs.stream_ops.fsync = ({ nfd, node }) => {
        nodeFs.tryFSOperation(() => (nfd === undefined ? flush(nodeFs.realPath(node)) : fs.fsyncSync(nfd)));
        return 0;
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun, onAbort: this.#onAbort } };
  }
}

function flush(path: string): void {
  if (process.platform === 'win32' && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

const ROOM_TO_START = 1024 * 1024;

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  // The default method, fdatasync, is a no-op in Emscripten that cannot be replaced.
  ...['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC', 'shared_buffers=16MB'].flatMap((setting) => ['-c', setting]),
];

/** A copy is read once and thrown away, so it needs neither flushes nor a cache. */
const COPY_PARAMS = [...PGlite.defaultStartParams, '-c', 'timezone=UTC', '-c', 'shared_buffers=8MB'];

export interface Opening {
  folder: string;
  isCopy?: boolean;
}

/** `onPanic` is called when PostgreSQL aborts, as it does when its log cannot be written. */
export async function openPglite({ folder, isCopy }: Opening, onPanic?: () => void): Promise<PGlite> {
  checkRoom(`${folder}.probe`);
  if (!fs.existsSync(folder)) await initialise(folder);
  // PGlite would take the folder for new, and make an empty database over what is in it.
  if (!fs.existsSync(join(folder, 'PG_VERSION'))) throw new Error('its file PG_VERSION is missing');
  return PGlite.create({ fs: new FlushingFs(folder, onPanic), startParams: isCopy ? COPY_PARAMS : START_PARAMS });
}

/** On a full disk PGlite fails slowly, and does not say why. */
function checkRoom(probe: string): void {
  try {
    fs.writeFileSync(probe, Buffer.alloc(ROOM_TO_START));
  } finally {
    fs.rmSync(probe, { force: true });
  }
}

/** A kill during initdb leaves a folder that never opens, so it gets its real name only when whole. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.partial`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  for (const name of ['.', ...fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })]) flush(join(draft, name));
  fs.renameSync(draft, folder);
  await flushFolder(dirname(folder));
}
