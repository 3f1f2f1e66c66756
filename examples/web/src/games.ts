// The Games tab: unfinished games, and the days gone by.

import { onArrival, place } from "./address";
import { act, byId, element, fill } from "./dom";
import { ask } from "./engine";
import {
  dateOf,
  dayBefore,
  FIRST_DAY,
  fromHash,
  hashOf,
  type Puzzle,
  titleOf,
  today,
} from "./puzzles";
import { allGames, type Progress } from "./saved";
import { isSolvedLate, puzzlesOf, streakMessage } from "./streak";
import { onWake } from "./wake";

const DAYS_AT_A_TIME = 14;

let daysShown = DAYS_AT_A_TIME;

type State = "" | "started" | "solved" | "solved late" | "gave up";

async function stateOf(puzzle: Puzzle, progress: Progress | undefined): Promise<State> {
  if (!progress) return "";
  if (progress.gaveUp) return "gave up";
  if (isSolvedLate(puzzle, progress)) return "solved late";
  // Version 1 of the saved games did not note a win.
  const goal = puzzle.kind === "old" && (await ask("solution", puzzle))?.at(-1);
  if (progress.solvedOn || progress.played.at(-1) === goal) return "solved";
  return progress.played.length > 1 || progress.hints > 0 ? "started" : "";
}

function link(puzzle: Puzzle, text: string, state: State): HTMLElement {
  const made = element("a", state.replace(" ", "-"), text, element("small", "", state));
  made.setAttribute("href", hashOf(puzzle));
  return made;
}

function isInCalendar({ kind, seed }: Puzzle): boolean {
  return kind === "day" && seed >= FIRST_DAY && seed <= today();
}

async function showGames(): Promise<void> {
  const games = allGames();
  const [started, finished, days]: HTMLElement[][] = [[], [], []];
  for (const [hash, progress] of Object.entries(games).reverse()) {
    const puzzle = fromHash(hash);
    const state = puzzle && (await stateOf(puzzle, progress));
    if (!puzzle || !state || (isInCalendar(puzzle) && state !== "started")) continue;
    const title = titleOf(puzzle) + (puzzle.kind === "list" ? " · your list" : "");
    (state === "started" ? started : finished).push(element("li", "", link(puzzle, title, state)));
  }
  let seed = today();
  for (; days.length < daysShown && seed >= FIRST_DAY; seed = dayBefore(seed)) {
    const row = element("li", "", element("span", "", dateOf(seed, "medium")));
    for (const puzzle of puzzlesOf(seed)) {
      row.append(link(puzzle, puzzle.level, await stateOf(puzzle, games[hashOf(puzzle)])));
    }
    days.push(row);
  }

  fill("games-streak", ...streakMessage());
  for (const [id, items] of Object.entries({ started, finished, days })) {
    fill(id, ...items);
    byId(id).parentElement!.hidden = items.length === 0;
  }
  byId("earlier").hidden = seed < FIRST_DAY;
}

function redraw(): void {
  if (place.tab === "games") act("games-streak", showGames);
}

onArrival(redraw);
onWake(redraw);
byId("earlier").onclick = () => {
  daysShown += DAYS_AT_A_TIME;
  redraw();
};
