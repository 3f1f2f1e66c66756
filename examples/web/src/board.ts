// Shows a game.

import { byId, counted, element } from "./dom";
import { hashOf, nameOf, type Puzzle } from "./puzzles";
import type { Progress } from "./saved";
import type { Jobs } from "./worker";

export type Judged = ReturnType<Jobs["judge"]>;

export interface Game extends Progress {
  puzzle: Puzzle;
  solution: string[];
  judged: Judged;
  isEnglish: boolean;
}

export function isOver(game: Game): boolean {
  return game.gaveUp || game.judged.verdict === "ok";
}

export function linkTo({ puzzle }: Game): string {
  return new URL(hashOf(puzzle), location.href).href;
}

function rung(
  tag: string,
  { word, letters }: Judged["goal"],
  prefix: string,
  before?: string[],
): HTMLElement {
  const changed = before ? letters.findIndex((letter, at) => letter !== before[at]) : -1;
  const tiles = element(
    "div",
    "tiles",
    ...letters.map((letter, at) =>
      element("span", at === changed ? "tile changed" : "tile", letter),
    ),
  );
  tiles.dir = "auto";
  tiles.ariaHidden = "true";
  // The tiles have no accents or capitals, so a word that has any is spelled out under them.
  const isPlain = letters.join("").normalize() === word;
  const label = element(
    "span",
    isPlain ? "unseen" : "quiet",
    element("span", "unseen", prefix),
    word,
  );
  const note = element("span", "unseen", changed < 0 ? "" : `, letter ${changed + 1} changed`);
  return element(tag, "", tiles, label, note);
}

function score({ gaveUp, played, solution, hints }: Game): string {
  const over = played.length - solution.length;
  const help = hints ? `, with ${counted(hints, "hint")}` : "";
  if (gaveUp) return `Gave up. Par was ${solution.length - 1}`;
  return `${counted(played.length - 1, "move")}: ${over ? `${over} over par` : "par"}${help}`;
}

export function showGame(game: Game | undefined): void {
  const [isPlaying, hasEnded] = [game && !isOver(game), game && isOver(game)];
  for (const id of ["move", "tools"]) byId(id).hidden = !isPlaying;
  for (const id of ["rungs", "par"]) byId(id).hidden = !game;
  byId("ending").hidden = !hasEnded;
  byId("goal").hidden = !game || game.judged.verdict === "ok";
  byId("link").hidden = !game?.isEnglish;
  if (!game) return byId("task").replaceChildren("No puzzle");

  const { puzzle, solution, judged } = game;
  const title = `${nameOf(puzzle)} · ${puzzle.level}`;
  byId("play").classList.toggle("english", game.isEnglish);
  byId("puzzle-name").textContent = title;
  byId("task").replaceChildren(
    "Turn ",
    element("bdi", "", solution[0]),
    " into ",
    element("bdi", "", judged.goal.word),
  );
  byId("par").textContent =
    `Change one letter at a time. Par, the fewest possible, is ${solution.length - 1} moves.`;
  byId("rungs").replaceChildren(
    ...judged.rungs.map((each, at) => rung("li", each, "", judged.rungs[at - 1]?.letters)),
  );
  byId("goal").replaceChildren(rung("div", judged.goal, "Goal: "));
  byId("undo").ariaDisabled = String(game.played.length === 1);

  byId("score").textContent = hasEnded ? score(game) : "";
  const isPar = !game.gaveUp && game.played.length === solution.length;
  byId("solution").textContent = !hasEnded
    ? ""
    : isPar
      ? "No ladder is shorter."
      : `One best ladder: ${solution.join(" → ")}`;
  const lines = [`wordladder · ${title}`, score(game), ...(game.isEnglish ? [linkTo(game)] : [])];
  byId<HTMLTextAreaElement>("result").value = lines.join("\n");
}
