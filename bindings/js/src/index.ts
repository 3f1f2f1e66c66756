/**
 * Solves word ladders in any alphabet, and makes puzzles of them.
 * Await `init()` or `english()` before anything else.
 */

import { Dictionary, type DictionaryOptions } from "./dictionary.js";
import { checkOptions } from "./checks.js";
import { current, init } from "./native.js";

export * from "./dictionary.js";
export { type ErrorCode, type Warning, WordladderError } from "./errors.js";
export type { Ladders } from "./ladders.js";
export { type Layout, parseWords, type ReadOptions } from "./read.js";
export { init };

/**
 * The number of words in a shortest ladder from `begin` to `end` through `words`, or 0.
 * `end` must be in `words`; `begin` need not be. Case matters, and nothing is trimmed.
 */
export function ladderLength(begin: string, end: string, words: Iterable<string>): number {
  return current().run((call) =>
    call.answer(call.c.wl_ladder_length(call.text(begin), call.text(end), ...call.list(words))),
  );
}

/** A dictionary of the bundled English list, with its common words unless `common` is given. */
export async function english(options: DictionaryOptions = {}): Promise<Dictionary> {
  checkOptions(options);
  const [{ words, common }] = await Promise.all([import("./words.js"), init()]);
  return new Dictionary(words.split("\n"), {
    ...options,
    common: options.common ?? common.split("\n"),
  });
}

/** The library's version, such as "0.2.0". */
export function version(): string {
  return current().run((call) => call.string(call.c.wl_version()));
}
