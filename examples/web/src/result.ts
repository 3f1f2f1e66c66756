// The end of a game: its score, the streak, and a result to share.

import { byId, counted, ladder } from "./dom";
import { type Game, isOver } from "./game";
import { dayBefore, hashOf, type Level, LEVELS, titleOf, today } from "./puzzles";
import { allGames, type Attempt } from "./saved";

export function linkTo({ puzzle }: Game): string {
  return new URL(hashOf(puzzle), location.href).href;
}

function score({ gaveUp, played, hints }: Attempt, solution: string[]): string {
  const over = played.length - solution.length;
  const help = hints ? `, with ${counted(hints, "hint")}` : "";
  if (gaveUp) return `Gave up. Par was ${solution.length - 1}`;
  return `${counted(played.length - 1, "move")}: ${over ? `${over} over par` : "par"}${help}`;
}

/** The days in a row on which one of that day's puzzles was solved. Today's may be still to come. */
export function streak(): number {
  const games = allGames();
  const isWon = (seed: number): boolean =>
    (Object.keys(LEVELS) as Level[]).some(
      (level) => games[hashOf({ kind: "day", seed, level })]?.solvedOn === seed,
    );
  let days = 0;
  for (let day = isWon(today()) ? today() : dayBefore(today()); isWon(day); day = dayBefore(day)) {
    days++;
  }
  return days;
}

/** How many letters were right after each move. Their places would spell out the ladder. */
function grid({ scored: { rungs, goal } }: Game): string[] {
  return rungs.slice(1).map(({ letters }) => {
    const right = letters.filter((letter, at) => letter === goal.letters[at]).length;
    return "🟩".repeat(right) + "⬜".repeat(letters.length - right);
  });
}

export function showResult(game: Game | undefined): void {
  byId("ending").hidden = !game || !isOver(game);
  if (!game || !isOver(game)) {
    return ["outcome", "score", "solution"].forEach((id) => byId(id).replaceChildren());
  }
  const { puzzle, solution, progress, attempt } = game;
  const isPar = !attempt.gaveUp && attempt.played.length === solution.length;
  byId("outcome").textContent = attempt.gaveUp ? "" : isPar ? "Solved, perfectly!" : "Solved!";
  byId("score").textContent = score(attempt, solution);
  byId("solution").replaceChildren(
    ...(isPar ? ["No ladder is shorter."] : ["One best ladder: ", ...ladder(solution)]),
    progress.again ? ` Your score stays as it was the first time.` : "",
  );
  byId("streak").textContent =
    puzzle.kind === "day" || streak() ? `Daily streak: ${counted(streak(), "day")}` : "";

  const link = puzzle.kind === "list" ? [] : [linkTo(game)];
  const lines = [
    `wordladder · ${titleOf(puzzle)}`,
    score(progress, solution),
    ...grid(game),
    ...link,
  ];
  byId("result").textContent = lines.join("\n");
}
