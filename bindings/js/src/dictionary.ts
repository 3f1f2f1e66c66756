import { type Call, warn } from "./call.js";
import { checkOptions, flags, u32, u64 } from "./checks.js";
import { ladders } from "./ladders.js";
import { current, Handle } from "./native.js";
import type {
  Conditions,
  DictionaryOptions,
  Ladders,
  PuzzleOptions,
  SeriesOptions,
} from "./types.js";

const VERDICTS = ["ok", "wrongStart", "notAMove", "notAWord", "repeated", "unfinished"] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  verdict: Verdict;
  /** The index of the word at fault, or else the number of words. */
  at: number;
}

export interface Hint {
  /** From the last word kept to the end. If all are kept, its second word is the next move. */
  ladder: string[];
  /** How many of the played words to keep. The player should take back the rest. */
  kept: number;
}

// In the order of their bits.
const DICTIONARY_FLAGS = [
  "matchCase",
  "lowercaseOnly",
  "lettersOnly",
  "addRemove",
  "anagram",
  "ignoreAccents",
  "turkic",
  "graphemes",
  "jamo",
] as const;
const LADDER_FLAGS = ["commonOnly", "familiarFirst", "noShortcuts"] as const;
const PUZZLE_OPTIONS = [
  "seed",
  "letters",
  "length",
  "differences",
  "maxTries",
  "unique",
  "end",
  "avoid",
];
const MAX_LADDERS = 1_000_000;

/** A word list prepared for many questions. It ignores case unless told otherwise. */
export class Dictionary implements Iterable<string> {
  readonly #handle: Handle;
  readonly #hasBudget: boolean;

  constructor(words: Iterable<string>, options: DictionaryOptions = {}) {
    const others = ["banned", "common", "rules", "maxSteps", "tableBytes", "onWarning"];
    checkOptions(options, [...others, ...DICTIONARY_FLAGS]);
    const native = current();
    const [address, warning] = native.run((call) => {
      const struct = call.struct(
        ...call.optionalList(options.banned),
        ...call.optionalList(options.common),
        flags(options, DICTIONARY_FLAGS),
        0,
        ...call.optionalList(options.rules),
        u32("maxSteps", options.maxSteps),
        u32("tableBytes", options.tableBytes),
      );
      return call.create((...outputs) =>
        call.c.wl_dict_new(...call.list(words), struct, ...outputs),
      );
    });
    this.#handle = new Handle(native, address, "wl_dict_free");
    this.#hasBudget = Boolean(options.maxSteps);
    warn(warning, options.onWarning);
  }

  /** Frees the memory now, not after garbage collection. Any later use is an error. */
  close(): void {
    this.#handle.close();
  }

  /** `dict` gives the address, and is called last: reading the arguments may close the dictionary. */
  #run<T>(job: (call: Call, dict: () => number) => T): T {
    return this.#handle.native.run((call) => job(call, () => this.#handle.address));
  }

  get size(): number {
    return this.#run((call, dict) => call.c.wl_dict_count(dict()));
  }

  /** The word at `index` in word order. */
  get(index: number): string | undefined {
    return this.#run((call, dict) => {
      const word = call.c.wl_dict_get(dict(), u32("index", index ?? null));
      return word === 0 ? undefined : call.string(word);
    });
  }

  *[Symbol.iterator](): IterableIterator<string> {
    for (let index = 0, word; (word = this.get(index)) !== undefined; index++) yield word;
  }

  /** The index of `word` in word order. */
  find(word: string): number | undefined {
    const [isFound, index] = this.#run((call, dict) =>
      call.output((out) => call.c.wl_dict_find(dict(), call.text(word), out)),
    );
    return isFound ? index : undefined;
  }

  has(word: string): boolean {
    return this.find(word) !== undefined;
  }

  /** The common words, commonest first. */
  common(): string[] {
    return this.#run((call, dict) => call.words((out) => call.c.wl_dict_common(dict(), out)) ?? []);
  }

  /** The letters of any word as this dictionary counts them: a game's tiles. */
  letters(word: string): string[] {
    return this.#run(
      (call, dict) =>
        call.words((out) => call.c.wl_dict_letters(dict(), call.text(word), out)) ?? [],
    );
  }

  /** The words one move from `word`, in word order. */
  neighbors(word: string): string[] {
    return this.#run(
      (call, dict) =>
        call.words((out) => call.c.wl_dict_neighbors(dict(), call.text(word), out)) ?? [],
    );
  }

  /** The number of words in a shortest ladder, or 0. `begin` need not be in the dictionary. */
  ladderLength(begin: string, end: string): number {
    const native = this.#handle.native;
    return native.run((call) => {
      const first = native.quickText(0, begin) || call.text(begin);
      const last = native.quickText(1, end) || call.text(end);
      return call.answer(call.c.wl_dict_ladder_length(this.#handle.address, first, last));
    });
  }

  /** The most familiar of the shortest ladders that meet the conditions. */
  ladder(begin: string, end: string, conditions: Conditions = {}): string[] | null {
    return this.#run((call, dict) => {
      const values = [call.text(begin), call.text(end), conditionsStruct(call, conditions)];
      return call.words((out) => call.c.wl_dict_ladder_with(dict(), ...values, out));
    });
  }

  /** Every shortest ladder. There can be very many, so look at its `count`. */
  allLadders(begin: string, end: string): Ladders {
    return this.#run((call, dict) => {
      const values = [call.text(begin), call.text(end)];
      const found = call.output((out) => call.c.wl_dict_all_ladders(dict(), ...values, out));
      return ladders(this.#handle.native, ...found);
    });
  }

  /** The first `maxLadders` ladders of exactly `length` words, shortest or not. */
  laddersOfLength(
    begin: string,
    end: string,
    length: number,
    conditions: Conditions = {},
  ): Ladders {
    return this.#run((call, dict) => {
      const struct = conditionsStruct(call, conditions);
      const isTooMany = (conditions.maxLadders ?? 0) > MAX_LADDERS;
      const values = [call.text(begin), call.text(end), u32("length", length ?? null), struct];
      const found = call.output((out) => call.c.wl_dict_ladders_of_length(dict(), ...values, out), {
        ARGUMENT: "the length must not be 0, and `familiarFirst` must not be set",
        LIMIT: isTooMany ? "over a million ladders; lower `maxLadders`" : undefined,
      });
      return ladders(this.#handle.native, ...found);
    });
  }

  /** Judges a player's ladder. An end that is left out is not checked. */
  check(ladder: Iterable<string>, begin?: string | null, end?: string | null): Judgement {
    const [code, at] = this.#run((call, dict) => {
      const values = [call.optionalText(begin), call.optionalText(end), ...call.list(ladder)];
      return call.output((out) => call.c.wl_dict_check(dict(), ...values, out));
    });
    return { verdict: VERDICTS[code], at };
  }

  /** The quickest way to finish a game by common words alone. `played` has the first word too. */
  hint(played: Iterable<string>, end: string): Hint | null {
    return this.#run((call, dict) => {
      const kept = call.allocate(4);
      const values = [call.text(end), ...call.list(played), kept];
      const ladder = call.words((out) => call.c.wl_dict_hint(dict(), ...values, out));
      return ladder && { ladder, kept: call.numbers(kept, 1)[0] };
    });
  }

  /** The solution of the seed's puzzle, which is the same in every release, if there is one. */
  puzzle(options: PuzzleOptions = {}): string[] | null {
    checkOptions(options, PUZZLE_OPTIONS);
    return this.#run((call, dict) => {
      const struct = puzzleStruct(call, options);
      return call.words((out) => call.c.wl_dict_puzzle(dict(), struct, out), {
        ARGUMENT: "`length` must not be 1, and `end` must be a listed word with `letters` letters",
        GAVE_UP: `gave up; raise \`maxTries\`${this.#hasBudget ? " or `maxSteps`" : ""}`,
      });
    });
  }

  /** A calendar or a worksheet: the solutions of up to `count` puzzles, no two with the same ends. */
  puzzles(count: number, options: SeriesOptions = {}): Ladders {
    checkOptions(options, [...PUZZLE_OPTIONS, "gap", "onWarning"]);
    const [series, warning] = this.#run((call, dict) => {
      const values = [
        puzzleStruct(call, options),
        u32("count", count ?? null),
        u32("gap", options.gap),
      ];
      const [address, warning, length] = call.create((...outputs) =>
        call.c.wl_dict_puzzles(dict(), ...values, ...outputs),
      );
      return [ladders(this.#handle.native, length, address), warning] as const;
    });
    warn(warning, options.onWarning);
    return series;
  }

  /** A longest of the shortest ladders between words of `letters` letters (0 is any). */
  longest(letters = 0): string[] | null {
    return this.#run((call, dict) =>
      call.words((out) => call.c.wl_dict_longest(dict(), u32("letters", letters), out)),
    );
  }

  /** For each word, the length of a shortest ladder from it to `end`, or 0. */
  lengthsTo(end: string): Map<string, number> {
    return this.#byWord((call, dict, ...array) =>
      call.c.wl_dict_lengths_to(dict, call.text(end), ...array),
    );
  }

  /** For each word, a number that it shares with just the words that a ladder joins it to. */
  components(): Map<string, number> {
    return this.#byWord((call, dict, ...array) => call.c.wl_dict_components(dict, ...array));
  }

  #byWord(fill: (call: Call, dict: number, array: number, count: number) => number) {
    const count = this.size;
    return this.#run((call, dict) => {
      const array = call.allocate(4 * count);
      call.answer(fill(call, dict(), array, count));
      const byWord = new Map<string, number>();
      call
        .numbers(array, count)
        .slice()
        .forEach((value, index) => {
          byWord.set(call.string(call.c.wl_dict_get(dict(), index)), value);
        });
      return byWord;
    });
  }
}

function conditionsStruct(call: Call, conditions: Conditions): number {
  checkOptions(conditions, ["avoid", "maxLadders", ...LADDER_FLAGS]);
  const most = u32("maxLadders", conditions.maxLadders);
  return call.struct(...call.optionalList(conditions.avoid), most, flags(conditions, LADDER_FLAGS));
}

function puzzleStruct(call: Call, options: PuzzleOptions): number {
  return call.struct(
    call.optionalText(options.end),
    ...call.optionalList(options.avoid),
    ...u64("seed", options.seed),
    u32("letters", options.letters),
    u32("length", options.length),
    u32("maxTries", options.maxTries),
    flags(options, ["unique"]),
    u32("differences", options.differences),
    0,
  );
}
