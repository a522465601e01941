import { Duplex } from 'node:stream';

export type Exchange = (request: Uint8Array) => Promise<Uint8Array>;

const TERMINATE = 'X'.charCodeAt(0);
/** Startup (which has no type byte), Query and Sync: after these the driver waits for an answer. */
const ENDS_REQUEST = [0, 'Q'.charCodeAt(0), 'S'.charCodeAt(0)];
/** A Query message: type, length (29), text. */
const RESET = Buffer.from('Q\0\0\0\x1dROLLBACK; DEALLOCATE ALL\0', 'latin1');

/** Stands in for the network socket of `pg`, so that both engines share one driver and its type conversions. */
export class EmbeddedSocket extends Duplex {
  readonly #exchange: Exchange;
  readonly #unsent: Buffer[] = [];

  constructor(exchange: Exchange) {
    super();
    this.#exchange = exchange;
  }

  /** PGlite's one session outlives a connection, so whatever the last one left open or prepared ends here. */
  connect(): void {
    this.#exchange(RESET).then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  /** `pg` writes one message at a time. PGlite recovers from an error only if a request arrives whole. */
  override _write(message: Buffer, _encoding: string, done: () => void): void {
    const type = message[0] ?? TERMINATE;
    if (type !== TERMINATE) this.#unsent.push(message);
    if (ENDS_REQUEST.includes(type)) {
      this.#exchange(new Uint8Array(Buffer.concat(this.#unsent.splice(0)))).then(
        (reply) => this.push(reply),
        (error: Error) => this.destroy(error),
      );
    }
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
