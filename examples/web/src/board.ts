// Shows a game's tiles.

import { byId, element, fill, isolated } from "./dom";
import { type Game, isOver, type Judged } from "./game";
import { standingAlone } from "./jamo";
import { titleOf } from "./puzzles";

type Rung = Judged["goal"];

/** Colour says that a letter matches the goal, and a bar that it is the one that changed. */
export function tiles(letters: string[], goal: string[] = [], changed = -1): HTMLElement {
  const row = element("div", "tiles");
  letters.forEach((letter, at) => {
    const tile = element("span", "tile", standingAlone(letter));
    tile.classList.toggle("right", letter === goal[at]);
    tile.classList.toggle("changed", at === changed);
    row.append(tile);
  });
  row.dir = "auto";
  row.ariaHidden = "true";
  return row;
}

/** The tiles have no accents, capitals or whole syllables, so a word that has any is spelled out. */
function isSpelledOut({ word, letters }: Rung): boolean {
  return letters.join("") !== word;
}

function label(rung: Rung): HTMLElement {
  return element("bdi", isSpelledOut(rung) ? "quiet" : "unseen", rung.word);
}

function playedRung(rung: Rung, before: Rung | undefined, goal: string[]): HTMLElement {
  const { letters } = rung;
  const changed = before ? letters.findIndex((letter, at) => letter !== before.letters[at]) : -1;
  const right = letters.filter((letter, at) => letter === goal[at]).length;
  const note = changed < 0 ? "" : `, letter ${changed + 1} changed, ${right} in place`;
  return element(
    "li",
    "",
    tiles(letters, goal, changed),
    label(rung),
    element("span", "unseen", note),
  );
}

/** A long ladder scrolls, and a phone shows no scroll bar, so the words out of sight are counted. */
function showEarlier(): void {
  const { children, scrollTop, scrollHeight } = byId("rungs");
  const hidden = Math.round((scrollTop / scrollHeight) * children.length);
  byId("earlier-words").textContent = hidden > 0 ? `↑ ${hidden} more` : "";
}

/** The next move starts from the last word, so that one must be in sight. */
export function showLastWord(): void {
  byId("rungs").scrollTop = byId("rungs").scrollHeight;
  showEarlier();
}

export function showBoard(game: Game | undefined): void {
  const isPlaying = game !== undefined && !isOver(game);
  for (const id of ["move", "tools", "give-up", "to-come"]) byId(id).hidden = !isPlaying;
  for (const id of ["stage", "par"]) byId(id).hidden = !game;
  byId("link").hidden = !game || game.puzzle.kind === "list";
  if (!game) return byId("task").replaceChildren("No puzzle");

  const { puzzle, solution, judged, progress, attempt } = game;
  const { rungs, goal } = judged;
  byId("play").classList.toggle("english", puzzle.kind !== "list");
  byId("stage").classList.toggle("playing", isPlaying);
  byId("stage").style.setProperty("--rows", String(solution.length + Number(isSpelledOut(goal))));
  byId("stage").style.setProperty("--letters", String(goal.letters.length));
  byId("puzzle-name").textContent = titleOf(puzzle) + (attempt === progress ? "" : " · replay");
  byId("task").replaceChildren("Turn ", isolated(solution[0]), " into ", isolated(goal.word));
  byId("par").textContent = `Par is ${solution.length - 1} moves.`;

  fill("rungs", ...rungs.map((rung, at) => playedRung(rung, rungs[at - 1], goal.letters)));
  const toCome = Math.max(0, solution.length - rungs.length - 2);
  const blank = () => tiles(goal.letters.map(() => ""));
  byId("to-come").replaceChildren(...Array.from({ length: toCome }, blank));
  byId("goal").hidden = judged.verdict === "ok";
  byId("goal").replaceChildren(
    tiles(goal.letters),
    element("span", "unseen", "Goal: "),
    label(goal),
  );
  byId("undo").ariaDisabled = String(rungs.length === 1);
  // Last, since the rows below decide how much room the ladder has.
  showLastWord();
}

byId("earlier-words").onclick = () => byId("rungs").scrollBy(0, -byId("rungs").clientHeight);
byId("rungs").onscroll = showEarlier;
new ResizeObserver(showLastWord).observe(byId("rungs"));
