// The Your list tab: which file is in use.

import { goToPuzzle, goToTab, onArrival, place, replacePuzzle, todaysPuzzle } from "./address";
import { byId, counted, joined, type Message, messageOf, say } from "./dom";
import { ask, Refusal, setOwnList } from "./engine";
import type { Question } from "./file";
import * as options from "./form";
import { notifyOfRefusal } from "./notice";
import { type Puzzle, today } from "./puzzles";
import { bringQuestionIntoView, isAsking, NO_QUESTION, showQuestion } from "./question";
import { useListGames } from "./saved";
import { clearSolution } from "./solve";
import { waitFor } from "./waiting";

const picker = byId<HTMLInputElement>("file");

interface Outcome {
  status: Message;
  question: Question;
  isRefused?: true;
}

/** The file that the options are for. If it was refused, it is not the one in use. */
let chosen: File | undefined;
let inUse: { file: File; id: string; outcome: Outcome; restoreOptions: () => void } | undefined;
/** Changes made during a long load share the one load that follows it. */
let isLoadQueued = false;
/** Back to English was pressed, so the next load starts by dropping the list in use. */
let isDropWanted = false;

function choose(file: File | undefined): void {
  if (file !== chosen) showQuestion(NO_QUESTION);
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
  byId("use-english").hidden = !next;
  byId("play-list").hidden = !hasPuzzle;
  byId("play-list").textContent = `Play on ${next?.file.name}`;
  clearSolution();
  useListGames(next?.id ?? "");
  replacePuzzle(next ? listPuzzle() : todaysPuzzle(place.puzzle.level), "");
}

async function read(file: File): Promise<Outcome> {
  const [restoreOptions, reading] = [options.remember(), options.reading()];
  // Once it has been asked, the question stays, so that an answer can be changed.
  const wasAsked = isAsking() || reading.start !== undefined;
  const questionIf = async (isNeeded: boolean): Promise<Question> =>
    isNeeded ? ask("questionAbout", file, reading).catch(() => NO_QUESTION) : NO_QUESTION;
  try {
    const loaded = await ask("useFile", file, reading, options.lettering());
    const state = loaded.hasPuzzle
      ? "The list is ready to play and solve."
      : "The list can be solved, but no two words are far enough apart for a puzzle.";
    const notes = loaded.warnings.map((warning) => ` Warning: ${options.plain(warning)}`);
    const size = `${counted(loaded.size, "word")}, starting with `;
    const status = [size, ...joined(loaded.first, ", "), `. ${state}`, ...notes];
    const outcome = { status, question: await questionIf(wasAsked || loaded.isInDoubt) };
    use({ file, id: loaded.id, outcome, restoreOptions }, loaded.hasPuzzle);
    return outcome;
  } catch (error) {
    const still = inUse ? `${inUse.file.name}, with its own options,` : "English";
    const cause = `Not loaded: ${options.plain(messageOf(error).replace(/\.$/, ""))}`;
    const state = `The options below are for ${file.name}. Until it loads, ${still} stays in use.`;
    const code = error instanceof Refusal && error.code;
    // In the wrong encoding, the cells would be nonsense.
    const question = await questionIf(code === "FORMAT" || (wasAsked && code !== "ENCODING"));
    return { status: [`${cause} ${state}`], question, isRefused: true };
  }
}

/** Does what the player last asked for, however many changes they made while waiting. */
async function catchUp(): Promise<void> {
  while (isDropWanted) {
    isDropWanted = false;
    await ask("dropFile");
    use(undefined);
  }
  isLoadQueued = false;
  const outcome: Outcome = chosen
    ? await read(chosen)
    : { status: ["The English list is in use."], question: NO_QUESTION };
  if (isLoadQueued) return;
  const [{ status, question, isRefused }, wasAsked] = [outcome, isAsking()];
  showQuestion(question);
  byId("busy").hidden = true;
  say("list-status", status, isRefused);
  byId("keep-list").hidden = !isRefused || !inUse;
  byId("keep-list").textContent = `Go back to ${inUse?.file.name} and its options`;
  if (isAsking() && !wasAsked) bringQuestionIntoView();
  if (!isRefused) return;
  byId<HTMLDetailsElement>("file-options").open = true;
  const still = `${inUse?.file.name ?? "English"} stays in use`;
  notifyOfRefusal(`${chosen?.name} was not loaded, so ${still}. The Your list tab says why.`);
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
  showQuestion(inUse.outcome.question);
  say("list-status", inUse.outcome.status);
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
