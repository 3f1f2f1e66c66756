/** The WebAssembly instance, and its lifetime. */

import { Call, type Exports } from "./call.js";
import { closed, WordladderError } from "./errors.js";

/** Room for a word at the limit of 1,024 bytes, and its NUL. */
const WORD_ROOM = 1032;

export class Native {
  /** A trap may leave the instance in any state, so it is never entered again. */
  isBroken = false;
  readonly #words: number;
  #bytes = new Uint8Array();

  constructor(readonly c: Exports) {
    this.#words = c.wasm_allocate(2 * WORD_ROOM) >>> 0;
  }

  /** Growing the memory empties every view of it, so ask again after each call into C. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.c.memory.buffer);
    return this.#bytes;
  }

  /** Runs `job`, and frees what it allocated. */
  run<T>(job: (call: Call) => T): T {
    if (this.isBroken) throw crashed();
    const call = new Call(this);
    try {
      return job(call);
    } catch (error) {
      this.isBroken ||= error instanceof WebAssembly.RuntimeError;
      throw this.isBroken ? crashed() : error;
    } finally {
      if (!this.isBroken) call.release();
    }
  }

  /** A short ASCII word, put in one of two fixed places without allocating. Otherwise 0. */
  quickText(place: 0 | 1, text: string): number {
    if (typeof text !== "string" || text.length >= WORD_ROOM) return 0;
    const bytes = this.bytes;
    const start = this.#words + place * WORD_ROOM;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === 0 || code > 127) return 0;
      bytes[start + at] = code;
    }
    bytes[start + text.length] = 0;
    return start;
  }
}

function crashed(): WordladderError {
  const cure = "await init() again, and build new dictionaries";
  return new WordladderError(`wordladder has crashed, which is a bug; ${cure}`, "INTERNAL");
}

/** Something in C memory. It is freed by `close`, or else after its owner is collected. */
export class Handle {
  static readonly #collected = new FinalizationRegistry((free: () => void) => free());
  #address: number | undefined;
  readonly #free: () => void;

  constructor(
    readonly native: Native,
    address: number,
    free: "wl_dict_free" | "wl_ladders_free",
  ) {
    this.#address = address;
    this.#free = freeing(native, address, free);
    Handle.#collected.register(this, this.#free, this);
  }

  get address(): number {
    if (this.#address === undefined) throw closed();
    return this.#address;
  }

  close(): void {
    if (Handle.#collected.unregister(this)) this.#free();
    this.#address = undefined;
  }
}

/** Apart from the handle, which a closure that knew it would keep alive. */
function freeing(native: Native, address: number, free: "wl_dict_free" | "wl_ladders_free") {
  return (): void => {
    if (!native.isBroken) native.c[free](address);
  };
}

let native: Native | undefined;

export function current(): Native {
  if (!native) throw new Error("wordladder is not loaded; await init() first");
  return native;
}

export function isReady(): boolean {
  return native !== undefined && !native.isBroken;
}

export async function start(module: WebAssembly.Module): Promise<void> {
  native = new Native((await WebAssembly.instantiate(module)).exports as Exports);
}
