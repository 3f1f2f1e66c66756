// All the shortest ladders between two words, as the words at each step, without listing them.

import type { Dictionary } from "wordladder";

/** More would be no use to a reader, and slow to send and show. */
const MOST_WORDS_PER_STEP = 200;

export interface Stop {
  word: string;
  /** The words that can follow it. */
  next: string[];
}

export interface Routes {
  count: number;
  familiar: string[];
  /** Each has the familiar ladder's word first, and then those that most ladders pass through. */
  steps: { stops: Stop[]; size: number }[];
}

export function routes(dictionary: Dictionary, begin: string, end: string): Routes | null {
  const familiar = dictionary.ladder(begin, end);
  if (!familiar) return null;
  const lengths = dictionary.lengthsTo(end);

  const levels: Stop[][] = [];
  const waysIn = new Map([[familiar[0], 1]]);
  for (let words = [familiar[0]], left = familiar.length - 1; left >= 0; left--) {
    const isOnward = (word: string): boolean => left > 0 && lengths.get(word) === left;
    const stops = words.map((word) => ({
      word,
      next: dictionary.neighbors(word).filter(isOnward),
    }));
    for (const { word, next } of stops) {
      for (const to of next) waysIn.set(to, (waysIn.get(to) ?? 0) + (waysIn.get(word) ?? 0));
    }
    levels.push(stops);
    words = [...new Set(stops.flatMap((stop) => stop.next))];
  }
  const waysOut = new Map<string, number>();
  for (const { word, next } of levels.flat().reverse()) {
    waysOut.set(word, next.reduce((sum, to) => sum + (waysOut.get(to) ?? 0), 0) || 1);
  }

  const steps = levels.map((stops, step) => {
    const weight = ({ word }: Stop): number =>
      word === familiar[step] ? Infinity : (waysIn.get(word) ?? 0) * (waysOut.get(word) ?? 0);
    stops.sort((a, b) => weight(b) - weight(a));
    return { stops: stops.slice(0, MOST_WORDS_PER_STEP), size: stops.length };
  });
  return { count: waysOut.get(familiar[0]) ?? 1, familiar, steps };
}

/** The library spells the two ends as the list does, which may not be as they were typed. */
export function respellEnds({ familiar, steps }: Routes, begin: string, end: string): void {
  const last = familiar.length - 1;
  familiar[last] = steps[last].stops[0].word = end;
  familiar[0] = steps[0].stops[0].word = begin;
  for (const stop of steps[last - 1]?.stops ?? []) stop.next = [familiar[last]];
}
