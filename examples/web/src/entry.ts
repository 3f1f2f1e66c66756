// The row of tiles that the player types into. A see-through text box lies over it, and is never
// replaced, so that a phone's keyboard stays up from move to move.

import { tiles } from "./board";
import { byId } from "./dom";
import { ask } from "./engine";
import type { Game } from "./game";
import { wordsOf } from "./puzzles";
import { keepInSight } from "./sight";

export const input = byId<HTMLInputElement>("word");

let game: Game | undefined;
/** Why an offered word is selected: it is a hint, it was refused, or the player selected it too. */
type Reason = "hint" | "refusal" | "player";
/** What the page has put in the box. It is kept selected, so that typing replaces it. */
let offered: { word: string; reason: Reason } | undefined;
/** An input method is building a letter or a word, and would be upset if the caret were moved. */
let isComposing = false;

async function draw(): Promise<void> {
  tintSelection();
  if (!game) return;
  const [text, goal] = [input.value, game.judged.goal.letters];
  const letters = await ask("letters", wordsOf(game.puzzle), text.trim()).catch(() => []);
  if (text !== input.value) return;
  const shown =
    letters.length > goal.length + 1 ? [...letters.slice(0, goal.length), "…"] : letters;
  const row = tiles([...shown, ...goal.slice(letters.length).map(() => "")]);
  row.children[letters.length]?.classList.add("next");
  // Empty tiles have no direction of their own.
  row.dir = byId("goal").firstElementChild?.matches(":dir(rtl)") ? "rtl" : "ltr";
  byId("typed").replaceChildren(row);
}

export function showEntry(shown: Game | undefined): Promise<void> {
  game = shown;
  return draw();
}

function isAllSelected(): boolean {
  return input.selectionStart === 0 && input.selectionEnd === input.value.length;
}

/** The tiles show no caret, so it goes at the end. */
function resetCaret(): void {
  const [start, end] = [offered ? 0 : input.value.length, input.value.length];
  const isThere = input.selectionStart === start && input.selectionEnd === end;
  if (!isThere && !isComposing && isTyping()) input.setSelectionRange(start, end);
}

/** Lets the player select the whole word, but undoes any other move of the caret. */
function watchCaret(): void {
  if (!isAllSelected()) resetCaret();
  tintSelection();
}

function tintSelection(): void {
  const isByPlayer = offered ? offered.reason === "player" : isAllSelected() && input.value !== "";
  byId("typed").classList.toggle("selected", isByPlayer);
}

function isTyping(): boolean {
  return document.activeElement === input;
}

/** It does nothing while the entry is hidden or behind a dialog. */
export function startTyping(): void {
  input.focus({ preventScroll: true });
  resetCaret();
}

export function setTyped(text: string): void {
  [input.value, offered, isComposing] = [text, undefined, false];
  void draw();
}

function offer(word: string, reason: Reason): void {
  setTyped(word);
  offered = { word, reason };
  resetCaret();
}

export function suggest(word: string): void {
  startTyping();
  offer(word, "hint");
}

/** A letter then starts a new word, and Backspace mends this one. */
export function giveBack(refused: string): void {
  offer(refused, "refusal");
}

input.oninput = (event) => {
  // Backspace has just deleted the whole selection. A phone's keyboard gives no key to catch first.
  if (
    offered?.reason === "refusal" &&
    (event as InputEvent).inputType === "deleteContentBackward"
  ) {
    input.value = [...offered.word].slice(0, -1).join("");
  }
  offered = undefined;
  void draw();
  keepInSight();
};
input.addEventListener("compositionstart", () => (isComposing = true));
input.addEventListener("compositionend", () => (isComposing = false));
// A browser selects all of a box that is reached by Tab, though the player did not ask for that.
input.onkeyup = ({ key }) => (key === "Tab" ? resetCaret() : watchCaret());
// A phone's keyboard can move the caret with no key.
document.onselectionchange = watchCaret;

/** Select-all, or a Backspace that deletes a word or a line. */
function actsOnWholeWord({ key, keyCode, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // 65 is the key that selects all on any layout, even where it types ф.
  return key === "Backspace"
    ? ctrlKey || metaKey || altKey
    : keyCode === 65 && (ctrlKey || metaKey);
}

input.onkeydown = (event) => {
  // That Enter only accepts what an input method was composing. Safari marks it by the code 229.
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
};
addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey } = event;
  // A letter typed anywhere goes to the entry. Other keys do only if no control could want them.
  const isLetter = /^(\S|Backspace|Dead)$/u.test(key) && !ctrlKey && !metaKey;
  const isUnclaimed = event.target === document.body && input.value !== "";
  const isForWord = isUnclaimed && (key === "Enter" || actsOnWholeWord(event));
  if (!isTyping() && (isLetter || isForWord)) startTyping();
  if (!isTyping()) return;
  // The selection is now the player's own, so Backspace deletes it all.
  if (offered && actsOnWholeWord(event)) offered.reason = "player";
  watchCaret();
  if (isForWord && key === "Enter") {
    event.preventDefault();
    input.form!.requestSubmit();
  }
});
// Left alone, a tap would move the caret, or take the focus and so put the keyboard away.
for (const id of ["stage", "undo", "hint"]) {
  byId(id).onmousedown = (event) => {
    if (!byId("move").hidden) event.preventDefault();
  };
}
byId("stage").addEventListener("mousedown", ({ target }) => {
  // That button scrolls the ladder, and a keyboard that opened would scroll it back.
  if (target !== byId("earlier-words")) startTyping();
});
