// The Your list tab: which file is in use.

import { goToPuzzle, goToTab, onArrival, place, replacePuzzle, todaysPuzzle } from "./address";
import { mayHaveLostRows } from "./cells";
import { byId, counted, joined, type Message, messageOf, say } from "./dom";
import { ask, Refusal, setOwnList } from "./engine";
import type { Question } from "./file";
import * as options from "./form";
import { notifyOfRefusal, remindOfQuestion } from "./notice";
import { type Puzzle, today } from "./puzzles";
import { bringQuestionIntoView, isAsking, NO_QUESTION, showQuestion, type State } from "./question";
import { useListGames } from "./saved";
import { clearSolution } from "./solve";
import { waitFor } from "./waiting";

/** The library's warning about lines that it left out, up to its cure. */
const LEFT_OUT = /^(left out (\d+) line.*");/;
const TAP_TO_BRING_BACK = "a tap on the first word in the table above brings the rows back";

const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;

const picker = byId<HTMLInputElement>("file");

interface Outcome {
  status: Message;
  question: Question;
  state: State;
}

/** The file that the options are for. If it was refused, it is not the one in use. */
let chosen: File | undefined;
let inUse: { file: File; id: string; outcome: Outcome; restoreOptions: () => void } | undefined;
/** Changes made during a long load share the one load that follows it. */
let isLoadQueued = false;
/** Back to English was pressed, so the next load starts by dropping the list in use. */
let isDropWanted = false;
/** The last change took an answer back, so the list that the answer gave must not stay in use. */
let isTakenBack = false;

function choose(file: File | undefined): void {
  if (file !== chosen) showQuestion(NO_QUESTION, "loaded");
  remindOfQuestion("");
  chosen = file;
  byId("file-name").textContent = file?.name ?? "Text, CSV, JSON or a Hunspell .dic";
  byId("keep-list").hidden = true;
}

/** The list's puzzle that is open, or else its puzzle for today. */
function listPuzzle(): Puzzle {
  const { puzzle } = place;
  return puzzle.kind === "list" ? puzzle : { kind: "list", seed: today(), level: puzzle.level };
}

function use(next: typeof inUse, hasPuzzle = false): void {
  inUse = next;
  setOwnList(next !== undefined);
  byId("play-list").hidden = !hasPuzzle;
  byId("play-list").textContent = `Play on ${next?.file.name}`;
  clearSolution();
  useListGames(next?.id ?? "");
  replacePuzzle(next ? listPuzzle() : todaysPuzzle(place.puzzle.level), "");
}

async function useEnglish(): Promise<void> {
  await ask("dropFile");
  use(undefined);
}

function showFileOptions(): void {
  byId<HTMLDetailsElement>("file-options").open = true;
}

function requestFor({ rows, names }: Question): string {
  if (names.length) return "tap the name that holds the words, above.";
  // With no cells side by side, the table may show nothing but titles.
  const further = rows[0].length === 1 ? " If it is further down, set “Skip lines”." : "";
  const others = [...byId("layouts").children].map((each) => `“${each.textContent.trim()}”`);
  return `tap its first word in the table above, or choose ${others.join(" or ")}.${further}`;
}

async function read(file: File): Promise<Outcome> {
  const [restoreOptions, reading] = [options.remember(), options.reading()];
  const isAnswered = options.isAnswered();
  const question = await ask("questionAbout", file, reading).catch(() => NO_QUESTION);
  try {
    const loaded = await ask("useFile", file, reading, options.lettering());
    const state = loaded.hasPuzzle
      ? "The list is ready to play and solve."
      : "The list can be solved, but no two words are far enough apart for a puzzle.";
    const [, leftOut = "", lines = 0] = LEFT_OUT.exec(loaded.warnings[0] ?? "") ?? [];
    const isPartial = mayHaveLostRows(question.rows, loaded.first[0], Number(lines));
    if (isPartial) loaded.warnings[0] = `${leftOut}; ${TAP_TO_BRING_BACK}`;
    const notes = loaded.warnings.map((warning) => ` Warning: ${options.plain(warning)}`);
    // A warning may name one of the options that are folded away there.
    if (loaded.warnings.some((warning) => warning.includes("`"))) showFileOptions();
    const size = `${counted(loaded.size, "word")}, starting with `;
    const status = [size, ...joined(loaded.first, ", "), `. ${state}`, ...notes];
    // Records that load with no name chosen have only one, so there is nothing to choose.
    const names = reading.column ? question.names : [];
    const outcome: Outcome = {
      status,
      question: { ...question, names },
      state: isPartial ? "partly loaded" : "loaded",
    };
    use({ file, id: loaded.id, outcome, restoreOptions }, loaded.hasPuzzle);
    return outcome;
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    if (isTakenBack && inUse?.file === file) await useEnglish();
    if (code === "FORMAT" && !isAnswered && question.rows.length + question.names.length > 0) {
      const status = [`Not loaded yet: ${requestFor(question)} Until then, ${staysInUse()}.`];
      return { status, question, state: "unanswered" };
    }
    if (WORKBOOK.test(file.name) && question.rows.length === 0) {
      const cure = "Save it as CSV from your spreadsheet program, and choose that file.";
      const status = [
        `Not loaded: this page cannot read a workbook. ${cure} Until then, ${staysInUse()}.`,
      ];
      return { status, question, state: "refused" };
    }
    const still = inUse ? `${inUse.file.name}, with its own options,` : "English";
    const cause = `Not loaded: ${options.plain(messageOf(error).replace(/\.$/, ""))}`;
    const state = `The options below are for ${file.name}. Until it loads, ${still} stays in use.`;
    // In the wrong encoding, the cells would be nonsense.
    const shown = code === "ENCODING" ? NO_QUESTION : question;
    return { status: [`${cause} ${state}`], question: shown, state: "refused" };
  }
}

function isLoaded(state: State): boolean {
  return state === "loaded" || state === "partly loaded";
}

function staysInUse(): string {
  return `${inUse?.file.name ?? "English"} stays in use`;
}

function show({ status, question, state }: Outcome): void {
  showQuestion(question, state);
  say("list-status", status, state === "refused");
  byId("keep-list").hidden = isLoaded(state) || !inUse;
  byId("keep-list").textContent = `Go back to ${inUse?.file.name} and its options`;
  // It is also the way to be rid of a question.
  byId("use-english").hidden = !inUse && state !== "unanswered";
}

/** Does what the player last asked for, however many changes they made while waiting. */
async function catchUp(): Promise<void> {
  while (isDropWanted) {
    isDropWanted = false;
    await useEnglish();
  }
  isLoadQueued = false;
  const outcome: Outcome = chosen
    ? await read(chosen)
    : { status: ["The English list is in use."], question: NO_QUESTION, state: "loaded" };
  if (isLoadQueued) return;
  const wasAsking = isAsking();
  show(outcome);
  byId("busy").hidden = true;
  if (isAsking() && !wasAsking) bringQuestionIntoView();
  if (isLoaded(outcome.state)) return;
  showFileOptions();
  const name = chosen?.name;
  if (outcome.state === "unanswered") {
    remindOfQuestion(
      `A question about ${name} is waiting on the Your list tab, so ${staysInUse()}.`,
    );
  } else {
    notifyOfRefusal(`${name} was not loaded, so ${staysInUse()}. The Your list tab says why.`);
  }
}

/** With no file, it goes back to English. */
function load(file: File | undefined): void {
  choose(file);
  isDropWanted ||= !file;
  byId("busy").hidden = false;
  say("list-status", "Reading…");
  if (!isLoadQueued) waitFor("The word list", "list-status", catchUp);
  isLoadQueued = true;
}

function loadNew(file: File | undefined): void {
  if (!file) return;
  options.resetReading();
  load(file);
}

options.form.onsubmit = (event) => event.preventDefault();
options.form.onchange = ({ target }) => {
  // An answer changes the form as a whole.
  isTakenBack = target === options.form && !options.isAnswered();
  if (target === options.language) options.applyLanguage();
  if (target !== picker) return chosen && load(chosen);
  loadNew(picker.files?.[0]);
  // Otherwise choosing the same file again, after mending it, would not count as a change.
  picker.value = "";
};
byId("keep-list").onclick = () => {
  if (!inUse) return;
  inUse.restoreOptions();
  choose(inUse.file);
  show(inUse.outcome);
};
byId("play-list").onclick = () => goToPuzzle(listPuzzle());
byId("use-english").onclick = () => {
  picker.focus();
  load(undefined);
};
onArrival(({ tab, puzzle }) => {
  const name = tab === "play" && puzzle.kind !== "list" ? undefined : inUse?.file.name;
  byId("list-in-use").textContent = name ? `Words from ${name}` : "English words from SCOWL";
});

// The whole page takes the drop, since a near miss would otherwise open the file in its place.
addEventListener("dragover", (event) => {
  event.preventDefault();
  byId("drop").classList.add("over");
});
addEventListener("dragleave", () => byId("drop").classList.remove("over"));
addEventListener("drop", (event) => {
  byId("drop").classList.remove("over");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  goToTab("list");
  loadNew(event.dataTransfer.files[0]);
});
