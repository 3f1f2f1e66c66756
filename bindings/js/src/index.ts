/**
 * Solves word ladders in any alphabet, and makes puzzles of them.
 * Await `init()` or `english()` before anything else.
 */

import { current } from "./native.js";

export * from "./dictionary.js";
export { english, type EnglishOptions } from "./english.js";
export { type ErrorCode, type Warning, WordladderError } from "./errors.js";
export { init } from "./init.js";
export type {
  Conditions,
  DictionaryOptions,
  Ladders,
  PuzzleOptions,
  SeriesOptions,
} from "./types.js";
export { type Layout, parseWords, type ReadOptions } from "./read.js";

/**
 * The number of words in a shortest ladder from `begin` to `end` through `words`, or 0.
 * `end` must be in `words`; `begin` need not be. Case matters, and nothing is trimmed.
 */
export function ladderLength(begin: string, end: string, words: Iterable<string>): number {
  return current().run((call) =>
    call.answer(call.c.wl_ladder_length(call.text(begin), call.text(end), ...call.list(words))),
  );
}

/** The library's version, such as "0.3.5". */
export function version(): string {
  return current().run((call) => call.string(call.c.wl_version()));
}
