// A game as it stands.

import { ask } from "./engine";
import { hashOf, type Puzzle, wordsOf } from "./puzzles";
import { allGames, type Attempt, type Progress } from "./saved";
import type { Jobs } from "./worker";

export type Judged = Awaited<ReturnType<Jobs["judge"]>>;

export interface Game {
  puzzle: Puzzle;
  solution: string[];
  progress: Progress;
  /** The replay if there is one, or else the first attempt. Giving up a replay returns to that. */
  attempt: Attempt;
  judged: Judged;
  /** Of the first attempt. */
  scored: Judged;
  /** What was saved made no sense, so the game started again. */
  wasDamaged?: true;
}

export function isSound({ verdict, rungs }: Judged): boolean {
  return rungs.length > 0 && (verdict === "ok" || verdict === "unfinished");
}

export function isOver({ attempt, judged }: Game): boolean {
  return attempt.gaveUp || judged.verdict === "ok";
}

export function newAttempt(solution: string[]): Attempt {
  return { played: [solution[0]], hints: 0, gaveUp: false };
}

async function gameOf(puzzle: Puzzle, solution: string[], progress: Progress): Promise<Game> {
  const attempt = progress.again && !progress.again.gaveUp ? progress.again : progress;
  const judge = ({ played }: Attempt) => ask("judge", wordsOf(puzzle), played, solution);
  const [judged, scored] = await Promise.all([judge(attempt), judge(progress)]);
  return { puzzle, solution, progress, attempt, judged, scored };
}

/** From what is saved now, which another tab may have changed. */
export async function savedGame(puzzle: Puzzle, solution: string[]): Promise<Game> {
  const progress = allGames()[hashOf(puzzle)] ?? newAttempt(solution);
  const game = await gameOf(puzzle, solution, progress).catch(() => undefined);
  if (game && isSound(game.judged) && isSound(game.scored)) return game;
  return { ...(await gameOf(puzzle, solution, newAttempt(solution))), wasDamaged: true };
}
