// The end of a game: its score, the streak, and a result to share.

import { byId, counted, fill, ladder } from "./dom";
import { type Game, isOver } from "./game";
import { hashOf, titleOf } from "./puzzles";
import type { Attempt } from "./saved";
import { isSolvedLate, streak, streakMessage } from "./streak";

export function linkTo({ puzzle }: Game): string {
  return new URL(hashOf(puzzle), location.href).href;
}

function score({ gaveUp, played, hints }: Attempt, solution: string[]): string {
  const over = played.length - solution.length;
  const help = hints ? `, with ${counted(hints, "hint")}` : "";
  if (gaveUp) return `Gave up. Par was ${solution.length - 1}`;
  return `${counted(played.length - 1, "move")}: ${over ? `${over} over par` : "par"}${help}`;
}

/** How many letters were right after each move. Their places would spell out the ladder. */
function grid({ scored: { rungs, goal } }: Game): string[] {
  return rungs.slice(1).map(({ letters }) => {
    const right = letters.filter((letter, at) => letter === goal.letters[at]).length;
    return "🟩".repeat(right) + "⬜".repeat(letters.length - right);
  });
}

function showEnding({ puzzle, solution, progress, attempt }: Game): void {
  const isPar = !attempt.gaveUp && attempt.played.length === solution.length;
  const isPerfect = isPar && attempt.hints === 0 && attempt === progress;
  byId("outcome").textContent = attempt.gaveUp ? "" : isPerfect ? "Solved, perfectly!" : "Solved!";
  byId("score").textContent = score(attempt, solution);
  byId("solution").replaceChildren(
    ...(isPar ? ["No ladder is shorter."] : ["One best ladder: ", ...ladder(solution), "."]),
    progress.again ? ` Your score stays as it was the first time.` : "",
  );
  const late = isSolvedLate(puzzle, progress) ? "It was solved late, so it adds no day. " : "";
  fill("streak", late, ...(puzzle.kind === "day" || streak() ? streakMessage() : []));
}

/** The result is that of the first attempt, so it stays within reach during a replay. */
export function showResult(game: Game | undefined): void {
  const isEnded = game !== undefined && isOver(game);
  byId("ending").hidden = byId("again").hidden = !isEnded;
  byId("share").hidden = !isEnded && !game?.progress.again;
  for (const id of ["outcome", "score", "solution"]) byId(id).replaceChildren();
  if (!game) return;
  if (isEnded) showEnding(game);

  const { puzzle, solution, progress } = game;
  const link = puzzle.kind === "list" ? [] : [linkTo(game)];
  const lines = [
    `wordladder · ${titleOf(puzzle)}`,
    score(progress, solution),
    ...grid(game),
    ...link,
  ];
  fill("result", byId("share").hidden ? "" : lines.join("\n"));
}
