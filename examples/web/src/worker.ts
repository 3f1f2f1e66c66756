// Everything that the page asks of the library.

import {
  Dictionary,
  type DictionaryOptions,
  english,
  init,
  parseWords,
  type ReadOptions,
  type Warning,
  WordladderError,
} from "wordladder";
import { type Level, LEVELS } from "./puzzles";
import { routes } from "./routes";

/** About a second's work. */
const MAX_STEPS = 100_000_000;

let dictionary: Dictionary;

function use(next: Dictionary): void {
  dictionary?.close();
  dictionary = next;
}

/** The word as the list spells it. */
function spelled(word: string): string {
  const index = dictionary.find(word);
  return index === undefined ? word : (dictionary.get(index) ?? word);
}

const jobs = {
  async useEnglish(): Promise<void> {
    use(await english());
  },

  /** After a failure, the list that was in use stays in use. */
  async useFile(file: File, reading: ReadOptions, letters: DictionaryOptions) {
    if (file.size > 2 ** 30) throw new Error("over 1 GiB, too big for a word list");
    await init();
    const warnings: string[] = [];
    const onWarning = ({ message }: Warning): number => warnings.push(message);
    const words = parseWords(await file.arrayBuffer(), { ...reading, onWarning });
    const built = new Dictionary(words, { ...letters, maxSteps: MAX_STEPS, onWarning });
    if (built.size === 0) throw new Error(warnings[0]);
    use(built);
    return { size: built.size, warnings };
  },

  /** The solution. A list without the level's own kind of puzzle gets the nearest that it has. */
  puzzle(seed: number, level: Level): string[] | null {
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
  },

  judge(played: string[], begin: string, end: string) {
    const { verdict } = dictionary.check(played, begin, end);
    const rung = (word: string) => ({ word: spelled(word), letters: dictionary.letters(word) });
    return { verdict, rungs: played.map(rung), goal: rung(end) };
  },

  hint(played: string[], end: string): string | undefined {
    const last = played[played.length - 1];
    return dictionary.ladder(last, end, { avoid: played, familiarFirst: true })?.[1];
  },

  solve(begin: string, end: string) {
    const unknown = [begin, end].filter((word) => !dictionary.has(word));
    return { unknown, routes: routes(dictionary, begin, end) };
  },
};

export type Jobs = typeof jobs;

onmessage = async ({ data, ports: [port] }) => {
  try {
    const job = jobs[data.name as keyof Jobs] as (...values: unknown[]) => unknown;
    port.postMessage({ answer: await job(...data.values) });
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
