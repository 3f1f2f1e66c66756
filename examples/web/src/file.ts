// In the worker: reads a player's file, or finds what to ask them about it.

import { parseWords, type ReadOptions, type Warning, WordladderError } from "wordladder";
import { type Cell, firstRows, fromStart, type Start } from "./cells";

/** TypeScript has this only in its library for workers, which clashes with the page's. */
declare const FileReaderSync: new () => { readAsText(file: Blob, encoding?: string): string };

const SAMPLE_BYTES = 1_000_000;

export interface Reading extends ReadOptions {
  skipLines: number;
  /** The cell that the player tapped. It takes the place of `column` and `layout`. */
  start?: Start;
}

/** The first rows of a table, or the names in JSON records. With neither, there is no question. */
export interface Question {
  rows: Cell[][];
  names: string[];
}

export function questionAbout(file: File, { encoding, skipLines }: Reading): Question {
  const text = new FileReaderSync().readAsText(file.slice(0, SAMPLE_BYTES), encoding);
  const firstRecord = /^\s*\[\s*\{[^}]*/.exec(text)?.[0] ?? "";
  const names = [...firstRecord.matchAll(/"([^"\\]+)"\s*:\s*"/g)].map(([, name]) => name);
  // JSON, no text at all, or a Hunspell .dic, whose tabs and commas part only its notes.
  const hasNoCells = /^\s*(\[|\{\s*")|\0/.test(text) || file.name.endsWith(".dic");
  return { rows: hasNoCells ? [] : firstRows(text, skipLines), names: [...new Set(names)] };
}

export function wordsIn(bytes: ArrayBuffer, reading: Reading, warnings: string[]): string[] {
  const { start, ...options } = reading;
  if (!start) {
    return parseWords(bytes, { ...options, onWarning: ({ message }) => warnings.push(message) });
  }
  // With every line skipped, the library only checks that this is text, and explains if it is not.
  parseWords(bytes, { encoding: options.encoding, skipLines: 2 ** 32 - 1, onWarning() {} });
  const text = new FileReaderSync().readAsText(new Blob([bytes]), options.encoding);
  const { table, column, linesCut } = fromStart(text, options.skipLines, start);
  const renumbered = ({ message, position }: Warning): string =>
    message.replace(`line ${position}`, `line ${position + linesCut}`);
  try {
    return parseWords(table, { column, onWarning: (each) => warnings.push(renumbered(each)) });
  } catch (error) {
    if (error instanceof WordladderError) error.message = renumbered(error);
    throw error;
  }
}
