// The WebAssembly holds no words, so that a page fetches them only if it uses them.

import { warn } from "./call.js";
import { checkList, checkOptions, u32 } from "./checks.js";
import { Dictionary } from "./dictionary.js";
import { WordladderError } from "./errors.js";
import { init } from "./init.js";
import type { DictionaryOptions } from "./types.js";

const UNTRIMMED =
  "most extra words end in a line break or a space, which counts as a letter; " +
  "trim them, or read their file with `parseWords`";

export interface EnglishOptions extends DictionaryOptions {
  /** 2 by default. */
  edition?: number;
  /** Words to add. */
  extra?: Iterable<string>;
}

/** A dictionary of the bundled English list, with its common words unless `common` is given. */
export async function english(options: EnglishOptions = {}): Promise<Dictionary> {
  checkOptions(options);
  const { edition = 2, extra = [], ...rest } = options;
  checkList(extra);
  if (![1, 2].includes(u32("edition", edition))) {
    throw new WordladderError("no such edition; set `edition` to 1 or 2", "ARGUMENT");
  }
  const [first, second] = await Promise.all([
    import("./words.js"),
    edition === 2 ? import("./words-2.js") : undefined,
    init(),
  ]);
  const added = [...extra];
  const words = added.concat(first.words.split("\n"), second?.words.split("\n") ?? []);
  const common = rest.common ?? (second ?? first).common.split("\n");
  const dictionary = new Dictionary(words, { ...rest, common });
  // The library sees one long list here, so it cannot give wl_dict_english's warning itself.
  if (2 * added.filter((word) => /[ \t\n\f\r]$/.test(word)).length > added.length) {
    warn({ message: UNTRIMMED, position: 0 }, rest.onWarning);
  }
  return dictionary;
}
