// The Play tab: opens the game that the address names, and saves each change to it.

import {
  goToPuzzle,
  goToToday,
  isToday,
  onArrival,
  place,
  remember,
  replacePuzzle,
  todaysPuzzle,
} from "./address";
import { showBoard } from "./board";
import { copy } from "./copy";
import { act, byId, say } from "./dom";
import { ask, hasOwnList } from "./engine";
import { input, setTyped, showEntry, startTyping } from "./entry";
import { type Game, isOver, newAttempt, savedGame } from "./game";
import { type Change, hint, move, undo } from "./moves";
import { notify, showNotice } from "./notice";
import { hashOf, isLevel, type Puzzle, randomSeed, titleOf, today } from "./puzzles";
import { linkTo, showResult } from "./result";
import { dayBegun, load, noteShown, type Progress, save, saveLevel } from "./saved";
import { findLastWord, keepInSight } from "./sight";
import { isWaiting, waitFor } from "./waiting";
import { onWake } from "./wake";

const FAULTS = {
  damaged: "A saved game could not be read, so it starts afresh.",
  newer:
    "Your saved games are from a newer version of this page, and are left as they are. " +
    "This game starts afresh, and will not be kept.",
};

const dialog = byId<HTMLDialogElement>("sure");

let game: Game | undefined;

async function show(next: Game | undefined): Promise<void> {
  game = next;
  showBoard(game);
  showResult(game);
  showNotice();
  await showEntry(game);
}

async function refresh(): Promise<void> {
  if (game) await show(await savedGame(game.puzzle, game.solution));
}

function clearMessages(): void {
  for (const id of ["feedback", "by-hand"]) say(id, "");
}

async function open(puzzle: Puzzle, notice: string): Promise<void> {
  byId("levels").querySelector<HTMLInputElement>(`[value=${puzzle.level}]`)!.checked = true;
  byId("puzzle-name").textContent = titleOf(puzzle);
  clearMessages();
  setTyped("");
  let next: Game | undefined;
  try {
    const solution = await ask("solution", puzzle);
    if (solution) next = await savedGame(puzzle, solution);
    else say("feedback", "No words were found in this list that are far enough apart.", true);
  } finally {
    if (next && place.tab === "play") noteShown(puzzle);
    const fault = next?.wasDamaged ? "damaged" : load().fault;
    notify(`${notice} ${fault ? FAULTS[fault] : ""}`.trim());
    dialog.close();
    // A newcomer sees the rules first.
    const startsWithRules = !game && !byId("rules").hidden;
    await show(next);
    if (!startsWithRules) findLastWord();
  }
}

async function keep({ puzzle }: Game, progress: Progress): Promise<void> {
  remember({ playedOn: today() });
  if (!save(puzzle, progress) && load().fault !== "newer") {
    notify("This browser allows no storage, so a reload will lose the game.");
  }
  await refresh();
}

/** Acts on the game as it is saved now, so that an older tab cannot undo a newer one's work. */
function actOnGame(action: (now: Game) => Promise<void>): void {
  if (isWaiting()) return;
  act("feedback", async () => game && action(await savedGame(game.puzzle, game.solution)));
}

function whilePlaying(action: (now: Game) => Promise<Change> | Change): void {
  actOnGame(async (now) => {
    if (isOver(now)) return show(now);
    const change = await action(now);
    if (!change) return show(now).then(keepInSight);

    const { isSolved, ...changed } = change;
    const attempt = { ...now.attempt, ...changed };
    const startedOn = dayBegun(now.puzzle) ?? today();
    const first = { ...attempt, startedOn, solvedOn: isSolved ? today() : undefined };
    if (change.played && attempt.played.length > now.attempt.played.length) showRules(false);
    await keep(now, now.progress.again ? { ...now.progress, again: attempt } : first);
    keepInSight();
    if (isSolved || attempt.gaveUp) {
      say("feedback", "");
      byId("score").focus({ preventScroll: true });
      byId("copy").scrollIntoView({ block: "nearest" });
    }
  });
}

function isYesterdays(): boolean {
  return place.wasToday && place.puzzle.seed !== today();
}

/** After midnight, moves on to the new day's puzzle, unless the player is busy with the old one. */
function followDate(): void {
  if (isToday(place.puzzle) && !place.wasToday) remember({ wasToday: true });
  if (!game || !isYesterdays() || place.playedOn === today()) return;
  const isHalfPlayed = !isOver(game) && game.attempt.played.length > 1;
  if (!isHalfPlayed) goToPuzzle(todaysPuzzle(place.puzzle.level), place.tab);
}

export function greetNewDay(): void {
  act("feedback", followDate);
}

async function catchUp(): Promise<void> {
  const before = game?.attempt.played.join();
  await refresh();
  // It spoke of a move that is no longer the last.
  if (game?.attempt.played.join() !== before) say("feedback", "");
  followDate();
}

function showRules(isShown: boolean): void {
  byId("rules").hidden = !isShown;
  byId("how").ariaExpanded = String(isShown);
}

function offerToday(): void {
  byId("today").hidden = isToday(place.puzzle);
}

onArrival(({ tab, puzzle }, notice) => {
  // Its question was about the game that is being left.
  dialog.close();
  if (puzzle.kind === "list" && !hasOwnList()) {
    const gone =
      tab === "play"
        ? "That game was on a word list that is no longer loaded, so here is today’s."
        : "Your word list is no longer loaded, so English is in use.";
    return replacePuzzle(todaysPuzzle(puzzle.level), gone);
  }
  const isOnBoard = !isWaiting() && game && hashOf(game.puzzle) === hashOf(puzzle);
  if (isOnBoard) act("feedback", () => open(puzzle, notice));
  else waitFor("The puzzle", "feedback", () => open(puzzle, notice));
});
onWake(() => act("feedback", catchUp));
onArrival(offerToday);
onWake(offerToday);
// Past midnight, it is the way to the new puzzle on a page that has stayed in front.
setInterval(offerToday, 1000);
showRules(Boolean(load().isNewcomer));

byId("move").onsubmit = (event) => {
  event.preventDefault();
  const word = input.value.trim();
  setTyped("");
  startTyping();
  if (word) whilePlaying((now) => move(now, word));
};
byId("undo").onclick = () => whilePlaying(undo);
byId("hint").onclick = () => whilePlaying(hint);
byId("give-up").onclick = () => dialog.showModal();
byId("yes-give-up").onclick = () => whilePlaying(() => ({ gaveUp: true }));
byId("again").onclick = () =>
  actOnGame(async (now) => {
    clearMessages();
    await keep(now, { ...now.progress, again: newAttempt(now.solution) });
    startTyping();
    keepInSight();
  });
byId("copy").onclick = () => copy("copy", byId("result").textContent, "Result");
byId("link").onclick = () => game && copy("link", linkTo(game), "Link");
byId("today").onclick = goToToday;
byId("another").onclick = () => {
  const { kind, level } = place.puzzle;
  goToPuzzle({ kind: kind === "list" ? kind : "no", seed: randomSeed(), level });
};
byId("levels").onchange = ({ target }) => {
  const level = (target as HTMLInputElement).value;
  if (!isLevel(level)) return;
  saveLevel(level);
  goToPuzzle(isYesterdays() ? todaysPuzzle(level) : { ...place.puzzle, level });
};
byId("how").onclick = () => {
  const { top, bottom } = byId("rules").getBoundingClientRect();
  const isInSight = !byId("rules").hidden && top > -1 && bottom < innerHeight + 1;
  showRules(!isInSight);
  byId("rules").scrollIntoView({ block: "nearest" });
};
byId("got-it").onclick = () => {
  showRules(false);
  saveLevel();
  startTyping();
  keepInSight();
};
