// Everything that the page asks of the library. file.ts and identity.ts have parts of that.

import {
  Dictionary,
  type DictionaryOptions,
  english,
  init,
  type Warning,
  WordladderError,
} from "wordladder";
import { questionAbout, type Reading, wordsIn } from "./file";
import { idOf } from "./identity";
import { daysFromFirst, type Level, LEVELS, type Puzzle, type Words, wordsOf } from "./puzzles";
import { whyNoLadder } from "./reasons";
import { respellEnds, type Routes, routes } from "./routes";

/** About a second's work. */
const MAX_STEPS = 100_000_000;
/** The calendar. Changing any of this would change every day's puzzle. */
const SERIES = { seed: 1, letters: 4, differences: 3, gap: 30 };
/** Twenty years, after which the calendar starts again. */
const CALENDAR_DAYS = 7305;

class NotLoaded extends Error {}

const dictionaries = new Map<Words, Promise<Dictionary>>();
const calendars: Partial<Record<Level, string[][]>> = {};

function fetched<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((cause: unknown) => Promise.reject(new NotLoaded(String(cause))));
}

/** Each edition is fetched when it is first needed. */
function open(words: Words): Promise<Dictionary> {
  if (!dictionaries.has(words) && words !== "list") {
    dictionaries.set(words, fetched(english({ edition: words })));
  }
  return dictionaries.get(words) ?? Promise.reject(new Error("Choose a word list first."));
}

function ofDay(dictionary: Dictionary, { seed, level }: Puzzle): string[] {
  const day = daysFromFirst(seed) % CALENDAR_DAYS;
  if (!calendars[level]?.[day]) {
    calendars[level] = [...dictionary.puzzles(day + 1, { ...SERIES, length: LEVELS[level] + 1 })];
  }
  return calendars[level][day];
}

/** A list without the level's own kind of puzzle gets the nearest that it has. */
function ofSeed(dictionary: Dictionary, { seed, level }: Puzzle): string[] | null {
  for (let length = LEVELS[level] + 1; length > 2; length--) {
    for (const shape of [{ letters: 4, differences: 3 }, { letters: 3 }, {}]) {
      try {
        // One seed would tend to give all three levels the same last word.
        const solution = dictionary.puzzle({ seed: 10 * seed + LEVELS[level], length, ...shape });
        if (solution) return solution;
      } catch (error) {
        if (!(error instanceof WordladderError && error.code === "GAVE_UP")) throw error;
      }
    }
  }
  return null;
}

/**
 * As the list spells it, or as typed if it is not listed. This is only for English. In a player's
 * list it could give another word, such as `fêté` for `fête` when accents are ignored.
 */
function spelled(dictionary: Dictionary, typed: string): string {
  const index = dictionary.find(typed);
  return index === undefined ? typed : (dictionary.get(index) ?? typed);
}

/** The shortest ladders that have only common words between their ends. */
function commonRoutes(dictionary: Dictionary, begin: string, end: string): Routes | null {
  const [first, last] = [begin, end].map((word) => spelled(dictionary, word));
  const common = dictionary.common().filter((word) => word.length === last.length);
  const few = new Dictionary([...common, last], { common });
  try {
    return routes(few, first, last);
  } finally {
    few.close();
  }
}

/** The first three that the dictionary kept, in the file's order, where a header would be first. */
function firstWords(words: string[], dictionary: Dictionary): string[] {
  const first = new Map<number, string>();
  for (const word of words) {
    const index = dictionary.find(word);
    if (index !== undefined && !first.has(index)) first.set(index, word);
    if (first.size === Math.min(3, dictionary.size)) break;
  }
  return [...first.values()];
}

const jobs = {
  /** After a failure, the list that was in use stays in use. */
  async useFile(file: File, reading: Reading, letters: DictionaryOptions) {
    if (file.size > 2 ** 30) throw new Error("over 1 GiB, too big for a word list");
    await fetched(init());
    const warnings: string[] = [];
    const onWarning = ({ message }: Warning): number => warnings.push(message);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error("the file has changed or moved; choose it again");
    });
    const words = wordsIn(bytes, reading, warnings);
    const built = new Dictionary(words, { ...letters, maxSteps: MAX_STEPS, onWarning });
    if (built.size === 0) throw new Error(warnings[0]);
    await jobs.dropFile();
    dictionaries.set("list", Promise.resolve(built));
    const hasPuzzle = ofSeed(built, { kind: "list", seed: 1, level: "easy" }) !== null;
    const [id, first] = [idOf(built, letters), firstWords(words, built)];
    return { id, size: built.size, first, warnings, hasPuzzle };
  },

  questionAbout,

  async dropFile(): Promise<void> {
    (await dictionaries.get("list"))?.close();
    dictionaries.delete("list");
  },

  async solution(puzzle: Puzzle): Promise<string[] | null> {
    return (puzzle.kind === "day" ? ofDay : ofSeed)(await open(wordsOf(puzzle)), puzzle);
  },

  async letters(words: Words, word: string): Promise<string[]> {
    return (await open(words)).letters(word);
  },

  async judge(words: Words, played: string[], solution: string[]) {
    const [dictionary, end] = [await open(words), solution[solution.length - 1]];
    const { verdict } = dictionary.check(played, solution[0], end);
    const rung = (typed: string) => {
      const word = words === "list" ? typed : spelled(dictionary, typed);
      return { word, letters: dictionary.letters(word) };
    };
    return { verdict, rungs: played.map(rung), goal: rung(end) };
  },

  async hint(words: Words, played: string[], end: string) {
    return (await open(words)).hint(played, end);
  },

  async solve(words: Words, begin: string, end: string) {
    const dictionary = await open(words);
    const all = routes(dictionary, begin, end);
    // A player's own list does not say which of its words are common.
    const common = all && words !== "list" ? commonRoutes(dictionary, begin, end) : undefined;
    const reason = all ? "" : whyNoLadder(dictionary, begin, end, words !== "list");
    if (all && words === "list") respellEnds(all, begin, end);
    return { all, common, reason, isBeginListed: dictionary.has(begin) };
  },
};

export type Jobs = typeof jobs;

onmessage = async ({ data, ports: [port] }) => {
  try {
    const job = jobs[data.name as keyof Jobs] as (...values: unknown[]) => unknown;
    port.postMessage({ answer: await job(...data.values) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const code = error instanceof WordladderError ? error.code : undefined;
    port.postMessage({ error: message, code, isNotLoaded: error instanceof NotLoaded });
  }
};
