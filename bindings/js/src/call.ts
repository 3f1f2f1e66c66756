/** Copies one call's arguments into C memory, and its results out. */

import { checkList, checkText } from "./checks.js";
import { CAUSES, type Causes, CODES, renamed, type Warning, WordladderError } from "./errors.js";

/** include/wordladder.h, in which every pointer and size is a number of 32 bits. */
export type Exports = Record<`wl_${string}` | `wasm_${string}`, (...values: number[]) => number> & {
  memory: WebAssembly.Memory;
};

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const ERROR_BYTES = 260;
const MAX_WORDS = 100_000_000;

export class Call {
  readonly c: Exports;
  readonly #blocks: [address: number, size: number][] = [];

  constructor(private readonly native: { c: Exports; bytes: Uint8Array }) {
    this.c = native.c;
  }

  release(): void {
    for (const block of this.#blocks) this.c.wasm_release(...block);
  }

  allocate(size: number): number {
    const address = size < 2 ** 31 ? this.c.wasm_allocate(size) >>> 0 : 0;
    if (address === 0) throw new WordladderError("out of memory", "MEMORY");
    this.#blocks.push([address, size]);
    return address;
  }

  /** A view that lasts until the next call into C. */
  numbers(address: number, count: number): Uint32Array {
    return new Uint32Array(this.native.bytes.buffer, address >>> 0, count);
  }

  bytes(bytes: Uint8Array): number {
    const address = this.allocate(bytes.length);
    this.native.bytes.set(bytes, address);
    return address;
  }

  text(text: string): number {
    checkText(text);
    return this.#encode(text);
  }

  optionalText(text: string | null | undefined): number {
    return text === null || text === undefined ? 0 : this.text(text);
  }

  #encode(text: string): number {
    if (text.length > 1024) return this.bytes(encoder.encode(`${text}\0`));
    const room = 3 * text.length + 1;
    const address = this.allocate(room);
    encoder.encodeInto(`${text}\0`, this.native.bytes.subarray(address, address + room));
    return address;
  }

  /** An array of strings and its count. One joined buffer is twice as fast as one for each. */
  list(words: Iterable<string>): [address: number, count: number] {
    checkList(words);
    const all: string[] = Array.isArray(words) ? words : [...words];
    if (all.length === 0) return [0, 0];
    if (all.length > MAX_WORDS) {
      throw new WordladderError("over 100 million words; remove the rest", "LIMIT");
    }
    const findFault = (): void => {
      for (let at = 0; at < all.length; at++) checkText(all[at], at + 1);
    };
    for (const word of all) if (typeof word !== "string") findFault();
    const joined = all.join("\0");
    if (!joined.isWellFormed()) findFault();

    const encoded = encoder.encode(`${joined}\0`);
    const text = this.bytes(encoded);
    const address = this.allocate(4 * all.length);
    const starts = this.numbers(address, all.length);
    let end = 0;
    for (let index = 0; index < all.length; index++) {
      starts[index] = text + end;
      while (encoded[end++] !== 0);
    }
    if (end !== encoded.length) findFault();
    return [address, all.length];
  }

  optionalList(words: Iterable<string> = []): [address: number, count: number] {
    return this.list(words);
  }

  /** An option struct with these fields after its size. */
  struct(...fields: number[]): number {
    const size = 4 * (1 + fields.length);
    const address = this.allocate(size);
    this.numbers(address, size / 4).set([size, ...fields]);
    return address;
  }

  answer(result: number, causes?: Causes): number {
    if (result >= 0) return result;
    const code = CODES[-result - 1];
    const message = causes?.[code] ?? CAUSES[code] ?? this.string(this.c.wl_strerror(result));
    throw new WordladderError(message, code);
  }

  /** Gives `query` a place for a result. Returns its answer and that result. */
  output(query: (out: number) => number, causes?: Causes): [answer: number, output: number] {
    const out = this.allocate(4);
    return [this.answer(query(out), causes), this.numbers(out, 1)[0]];
  }

  /** The same, for a function that goes on to take a wl_error. */
  create(
    make: (out: number, error: number) => number,
  ): [handle: number, warning: Warning | undefined, answer: number] {
    const [out, error] = [this.allocate(4), this.allocate(ERROR_BYTES)];
    const result = make(out, error);
    const [position] = this.numbers(error, 1);
    const message = renamed(this.string(error + 4));
    if (result < 0) throw new WordladderError(message, CODES[-result - 1], position);
    return [this.numbers(out, 1)[0], message ? { message, position } : undefined, result];
  }

  /** The text at `address`, up to the first NUL from `last` on. */
  string(address: number, last = address): string {
    const bytes = this.native.bytes;
    return decoder.decode(bytes.subarray(address >>> 0, bytes.indexOf(0, last >>> 0)));
  }

  /** Copies and frees a wl_words, whose strings lie end to end. */
  take(words: number): string[] {
    try {
      const count = this.c.wl_words_count(words);
      if (count === 0) return [];
      const starts = this.numbers(this.c.wl_words_array(words), count);
      return this.string(starts[0], starts[count - 1]).split("\0");
    } finally {
      this.c.wl_words_free(words);
    }
  }

  words(query: (out: number) => number, causes?: Causes): string[] | null {
    const [length, words] = this.output(query, causes);
    return length === 0 ? null : this.take(words);
  }
}

export function warn(warning: Warning | undefined, onWarning?: (warning: Warning) => void): void {
  if (warning && onWarning) onWarning(warning);
  else if (warning) console.warn("wordladder: %s", warning.message);
}
