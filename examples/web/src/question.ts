// Asks where a file's words are: below a cell, all over the table, at the start of each line, or
// under a name in JSON records.

import { withArrowKeys } from "./arrows";
import type { Cell } from "./cells";
import { byId, element, fill, isolated } from "./dom";
import type { Question } from "./file";
import { answer, type Answer, reading } from "./form";

export const NO_QUESTION: Question = { rows: [], names: [] };

/**
 * A list is "partly loaded" if an answer would bring back rows that were left out. It is
 * "unanswered" if it was refused, and an answer is all that it lacks.
 */
export type State = "loaded" | "partly loaded" | "unanswered" | "refused";

const section = byId("which-column");
const buttons = () => section.querySelectorAll("button");
const answerOf = ({ value }: HTMLButtonElement): Answer => JSON.parse(value);

function button(text: string, answer: Answer): HTMLElement {
  const made = element("button", "", isolated(text));
  made.setAttribute("type", "button");
  made.setAttribute("value", JSON.stringify(answer));
  return made;
}

function cell({ text, row, column }: Cell): HTMLElement {
  return element("td", "", text && button(text, { start: { row, column } }));
}

/** The cells below the chosen one are words too, and are tinted. */
function markAnswer(): void {
  const { column, layout, start } = reading();
  for (const each of buttons()) {
    const own = answerOf(each);
    const rowsDown = start && own.start?.column === start.column ? own.start.row - start.row : -1;
    each.ariaPressed = String(rowsDown === 0 || own.column === column || own.layout === layout);
    each.classList.toggle("below", rowsDown > 0);
  }
}

export function isAsking(): boolean {
  return !section.hidden;
}

function heading({ names }: Question, state: State): string {
  if (state === "loaded") {
    return `List loaded. Tap only to change its ${names.length ? "words" : "first word"}`;
  }
  if (state === "partly loaded") return "Tap the first word to bring back the rows left out";
  return names.length ? "Which name holds the words?" : "Tap the first word of your list";
}

let shown = "";

export function showQuestion(question: Question, state: State): void {
  const { rows, names } = question;
  fill("question", heading(question, state));
  section.classList.toggle("unanswered", state === "unanswered");
  // The same buttons must stay, since one may be focused or under a finger.
  if (shown !== JSON.stringify(question)) {
    if (section.matches(":focus-within")) byId("file").focus();
    shown = JSON.stringify(question);
    const table = rows.map((row) => element("tr", "", ...row.map(cell)));
    const choices = names.map((column) => button(column, { column }));
    fill(
      "columns",
      names.length
        ? element("div", "buttons", ...choices)
        : withArrowKeys(element("table", "", ...table)),
    );
    byId("layouts").hidden = rows.length === 0;
    section.hidden = rows.length + names.length === 0;
    byId("columns").scrollTo(0, 0);
  }
  markAnswer();
}

/** At the top of a phone's screen, the question leaves room for the status of each answer. */
export function bringQuestionIntoView(): void {
  const { top } = section.getBoundingClientRect();
  if (top < 0 || byId("list-status").getBoundingClientRect().bottom > innerHeight) {
    section.scrollIntoView();
  }
}

section.onclick = ({ target, detail, pointerType }) => {
  const pressed = (target as Element).closest("button");
  // People double-click a cell to choose it, and the second click must not take that back.
  if (!pressed || (pointerType === "mouse" && detail > 1)) return;
  answer(pressed.ariaPressed === "true" ? {} : answerOf(pressed));
  markAnswer();
};
