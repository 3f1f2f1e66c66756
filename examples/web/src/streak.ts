// The daily streak. The Games tab in index.html tells the player the rule.

import { dayBefore, hashOf, type Level, LEVELS, today } from "./puzzles";
import { allGames, type Progress } from "./saved";

/** Solved on its day or earlier, or else begun by then and solved the next day. */
export function countsFor(day: number, progress: Progress | undefined): boolean {
  const { solvedOn, startedOn = Infinity } = progress ?? {};
  if (solvedOn === undefined) return false;
  return solvedOn <= day || (startedOn <= day && dayBefore(solvedOn) === day);
}

/** The days in a row that count. Today's win may be still to come. */
export function streak(): number {
  const games = allGames();
  const isWon = (seed: number): boolean =>
    (Object.keys(LEVELS) as Level[]).some((level) =>
      countsFor(seed, games[hashOf({ kind: "day", seed, level })]),
    );
  let days = 0;
  for (let day = isWon(today()) ? today() : dayBefore(today()); isWon(day); day = dayBefore(day)) {
    days++;
  }
  return days;
}
