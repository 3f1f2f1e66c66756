// The banner above the tabs' contents: what went wrong, and which day's puzzle to play next.

import { goToPuzzle, goToToday, isToday, place } from "./address";
import { byId, element, say } from "./dom";
import { today } from "./puzzles";
import { canStillCount, streakToKeep } from "./streak";

type Advice = [text: string, button: string, action: () => void, isQuiet?: boolean];

/** It lasts until the player goes elsewhere. */
let news = "";
/** It lasts until the player opens the Your list tab. */
let refusal = "";
/** It lasts until the player answers, and is shown on every tab but Your list. */
let reminder = "";

function advice(): Advice | undefined {
  const { tab, puzzle } = place;
  if (tab !== "play" || puzzle.kind !== "day") return undefined;
  const toKeep = streakToKeep();
  if (isToday(puzzle)) {
    return toKeep && [toKeep.advice, "Finish it", () => goToPuzzle(toKeep.puzzle)];
  }
  // A bookmark names the day on which it was made, so another day's puzzle always says what it is.
  const canCount = puzzle.seed < today() && canStillCount(puzzle);
  const why = toKeep ? "Finish this one to keep your streak." : "You can still finish this one.";
  const text = canCount ? `It is a new day. ${why}` : "This is not today’s puzzle.";
  // The button must not draw the player away from the game that keeps their streak.
  return [text, "Play today’s", goToToday, canCount && toKeep !== undefined];
}

/** Brings the banner up to date with the clock and the saved games. */
export function showNotice(): void {
  const [usual = "", label = "", action = null, isQuiet] = advice() ?? [];
  if (place.tab === "list") refusal = "";
  const text = [refusal, place.tab !== "list" && reminder, news, usual].filter(Boolean).join(" ");
  // Otherwise a screen reader would say it again after every move.
  if (byId("notice").textContent === text + label) return;
  const button = element("button", isQuiet ? "" : "primary", label);
  button.onclick = action;
  say("notice", [text, label && button]);
  if (text) byId("notice").scrollIntoView({ block: "nearest" });
}

export function notify(text: string): void {
  news = text;
  showNotice();
}

/** The player may have left the Your list tab while their file was being read. */
export function notifyOfRefusal(text: string): void {
  refusal = text;
  showNotice();
}

export function remindOfQuestion(text: string): void {
  reminder = text;
  showNotice();
}
