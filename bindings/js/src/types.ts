/** What a dictionary takes and gives. These types need neither the DOM library nor Node's. */

import type { Warning } from "./errors.js";

export interface DictionaryOptions {
  /** Words to leave out. They can still begin a ladder. */
  banned?: Iterable<string>;
  /** The words that players know, commonest first. */
  common?: Iterable<string>;
  /** A language's own letters, such as "ij", "ё=е", "ß=s s" and "-=". */
  rules?: Iterable<string>;
  matchCase?: boolean;
  /** Leaves out entries with a capital. */
  lowercaseOnly?: boolean;
  /** Leaves out entries such as "cold's" and "3rd". */
  lettersOnly?: boolean;
  /** Adding or removing a letter is a move too. */
  addRemove?: boolean;
  /** Rearranging the letters is a move too. */
  anagram?: boolean;
  ignoreAccents?: boolean;
  /** I is the capital of ı, and İ of i. */
  turkic?: boolean;
  /** A letter is what a reader sees as one. */
  graphemes?: boolean;
  /** A Hangul syllable is two or three letters. */
  jamo?: boolean;
  /** Bounds each `puzzle`, `puzzles`, `longest` and `laddersOfLength`, in steps of a few nanoseconds. */
  maxSteps?: number;
  /** Memory to spend on making `ladderLength` faster. */
  tableBytes?: number;
  /** Hears of a doubtful list, such as one with no word left, in place of `console.warn`. */
  onWarning?: (warning: Warning) => void;
}

/** They bind the words between the two ends. */
export interface Conditions {
  /** Words not to pass through, such as those already played. */
  avoid?: Iterable<string>;
  commonOnly?: boolean;
  /** For `ladder`: as few uncommon words as possible, even if it is longer for it. */
  familiarFirst?: boolean;
  /** Only successive words are one move apart. */
  noShortcuts?: boolean;
  /** For `laddersOfLength`: 1,000 by default, and at most a million. */
  maxLadders?: number;
}

export interface PuzzleOptions {
  seed?: number | bigint;
  /** Of the first word and the last. Any by default. */
  letters?: number;
  /** The number of words in the solution. 5 by default. */
  length?: number;
  /** The places at which the two ends differ. Fewer is harder. Any by default. */
  differences?: number;
  /** There is only one shortest ladder. */
  unique?: boolean;
  /** A fixed last word. */
  end?: string;
  /** Words that may be neither first nor last. */
  avoid?: Iterable<string>;
  /** How many last words to try. 10,000 by default. */
  maxTries?: number;
}

export interface SeriesOptions extends PuzzleOptions {
  /** A word that starts or ends one puzzle is not an end of the next so many. */
  gap?: number;
  /** Hears that the words ran out, and what would give more, in place of `console.warn`. */
  onWarning?: (warning: Warning) => void;
}

/**
 * Ladders of one length. Like a file, it goes on from where it last stopped, so leaving a loop
 * early loses none. It may outlive its dictionary.
 */
export interface Ladders extends IterableIterator<string[]> {
  /** How many there are in all. Past 2 ** 53 it is rounded, and it stops at 2 ** 64. */
  readonly count: number;
  /** The number of words in each, or 0 if there is none. */
  readonly length: number;
  /** Frees the memory now, not after garbage collection. Taking a ladder is then an error. */
  close(): void;
}
