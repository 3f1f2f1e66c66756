// The daily streak. The Games tab in index.html tells the player the rule.

import { counted, element } from "./dom";
import { dayBefore, hashOf, type Level, LEVELS, type Puzzle, today } from "./puzzles";
import { allGames, dayBegun, type Progress } from "./saved";

export function puzzlesOf(day: number): Puzzle[] {
  return (Object.keys(LEVELS) as Level[]).map((level) => ({ kind: "day", seed: day, level }));
}

/** Solved on its day or earlier, or else begun by then and solved the next day. */
function countsFor(day: number, progress: Partial<Progress> | undefined): boolean {
  const { solvedOn, startedOn = Infinity } = progress ?? {};
  if (solvedOn === undefined) return false;
  return solvedOn <= day || (startedOn <= day && dayBefore(solvedOn) === day);
}

export function isSolvedLate({ kind, seed }: Puzzle, progress: Progress): boolean {
  return kind === "day" && progress.solvedOn !== undefined && !countsFor(seed, progress);
}

/** It is unfinished, and its day would count if it were solved now. */
export function canStillCount(puzzle: Puzzle): boolean {
  const progress = allGames()[hashOf(puzzle)];
  if (puzzle.kind !== "day" || progress?.solvedOn || progress?.gaveUp) return false;
  return countsFor(puzzle.seed, { startedOn: dayBegun(puzzle), solvedOn: today() });
}

/** How many days in a row count, going back from `last`. */
function daysWonUpTo(last: number, games: ReturnType<typeof allGames>): number {
  const isWon = (day: number): boolean =>
    puzzlesOf(day).some((puzzle) => countsFor(day, games[hashOf(puzzle)]));
  let days = 0;
  for (let day = last; isWon(day); day = dayBefore(day)) days++;
  return days;
}

/** Today's win may be still to come. */
export function streak(): number {
  const games = allGames();
  return daysWonUpTo(today(), games) || daysWonUpTo(dayBefore(today()), games);
}

/** Yesterday's unfinished game, if a streak depends on it, and a sentence that says so. */
export function streakToKeep(): { puzzle: Puzzle; advice: string } | undefined {
  const [yesterday, games] = [dayBefore(today()), allGames()];
  const before = daysWonUpTo(dayBefore(yesterday), games);
  if (before === 0 || daysWonUpTo(yesterday, games) > 0) return undefined;
  const moves = (puzzle: Puzzle): number => games[hashOf(puzzle)]?.played.length ?? 0;
  const [puzzle] = puzzlesOf(yesterday)
    .filter(canStillCount)
    .sort((a, b) => moves(b) - moves(a));
  if (!puzzle) return undefined;
  const days = counted(before + 1 + daysWonUpTo(today(), games), "day");
  const level = puzzle.level[0].toUpperCase() + puzzle.level.slice(1);
  const advice = `Finish yesterday’s puzzle to keep your streak, and make it ${days}.`;
  return { puzzle, advice: `${advice} You began it on ${level}.` };
}

/** A streak that can still be kept is not called 0. It comes with a link to the game that keeps it. */
export function streakMessage(): (Node | string)[] {
  const toKeep = streakToKeep();
  if (!toKeep) return [`Daily streak: ${counted(streak(), "day")}.`];
  const link = element("a", "offer", "Finish it");
  link.setAttribute("href", hashOf(toKeep.puzzle));
  return [toKeep.advice, link];
}
