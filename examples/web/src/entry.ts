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
/** What the page has put in the box. It is kept selected, so that typing replaces it. */
let offered: { word: string; isRefused: boolean } | undefined;
/** An input method is building a letter or a word, and would be upset if the caret were moved. */
let isComposing = false;

async function draw(): Promise<void> {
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

/** The tiles show no caret, so it is kept at the end. */
function placeCaret(): void {
  const [start, end] = [offered ? 0 : input.value.length, input.value.length];
  const isThere = input.selectionStart === start && input.selectionEnd === end;
  if (!isThere && !isComposing && document.activeElement === input) {
    input.setSelectionRange(start, end);
  }
}

/** It does nothing while the entry is hidden or behind a dialog. */
export function startTyping(): void {
  input.focus({ preventScroll: true });
  placeCaret();
}

export function setTyped(text: string): void {
  [input.value, offered, isComposing] = [text, undefined, false];
  void draw();
}

function offer(word: string, isRefused: boolean): void {
  setTyped(word);
  offered = { word, isRefused };
  placeCaret();
}

export function suggest(word: string): void {
  startTyping();
  offer(word, false);
}

/** A letter then starts a new word, and Backspace mends this one. */
export function giveBack(refused: string): void {
  offer(refused, true);
}

input.oninput = (event) => {
  // Backspace has just deleted the whole selection. A phone's keyboard gives no key to catch first.
  if (offered?.isRefused && (event as InputEvent).inputType === "deleteContentBackward") {
    input.value = [...offered.word].slice(0, -1).join("");
  }
  offered = undefined;
  void draw();
  keepInSight();
};
input.addEventListener("compositionstart", () => (isComposing = true));
input.addEventListener("compositionend", () => (isComposing = false));
input.onkeyup = placeCaret;
// A phone's keyboard can move the caret with no key. Tools that replace the word first select it all.
document.onselectionchange = () => {
  if (input.selectionStart !== 0 || input.selectionEnd !== input.value.length) placeCaret();
};
// That Enter only accepts what an input method was composing. Safari marks it by the code 229.
input.onkeydown = (event) => {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
};
// A letter typed anywhere goes to the entry.
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (/^(\S|Backspace|Dead)$/u.test(key) && !ctrlKey && !metaKey) startTyping();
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
