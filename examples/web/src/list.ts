// The Your list tab: which file is in use.

import { goToPuzzle, goToTab, onArrival, place, replacePuzzle, todaysPuzzle } from "./address";
import { byId, counted, messageOf, say } from "./dom";
import { ask, setOwnList, Unclear } from "./engine";
import { columnsOf, offerColumns } from "./columns";
import * as options from "./form";
import { notifyOfRefusal } from "./notice";
import { type Puzzle, today } from "./puzzles";
import { useListGames } from "./saved";
import { clearSolution } from "./solve";
import { waitFor } from "./waiting";

const picker = byId<HTMLInputElement>("file");

/** The file that the options are for. If it was refused, it is not the one in use. */
let chosen: File | undefined;
let inUse: { file: File; id: string; status: string; restoreOptions: () => void } | undefined;
/** Changes made during a long load share the one load that follows it. */
let isLoadQueued = false;
/** Back to English was pressed, so the next load starts by dropping the list in use. */
let isDropWanted = false;

function choose(file: File | undefined): void {
  if (file !== chosen) offerColumns([]);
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

interface Outcome {
  status: string;
  isRefused?: true;
  /** Those to ask about. */
  columns?: string[];
}

async function read(file: File): Promise<Outcome> {
  const restoreOptions = options.remember();
  try {
    const loaded = await ask("useFile", file, options.reading(), options.lettering());
    const state = loaded.hasPuzzle
      ? "ready to play and solve."
      : "which can be solved, but none are far enough apart for a puzzle.";
    const notes = loaded.warnings.map((warning) => ` Warning: ${options.plain(warning)}`);
    const status = `${counted(loaded.size, "word")}, ${state}${notes.join("")}`;
    use({ file, id: loaded.id, status, restoreOptions }, loaded.hasPuzzle);
    return { status };
  } catch (error) {
    const still = inUse ? `${inUse.file.name}, with its own options,` : "English";
    const cause = `Not loaded: ${options.plain(messageOf(error).replace(/\.$/, ""))}`;
    const state = `The options below are for ${file.name}. Until it loads, ${still} stays in use.`;
    const columns = error instanceof Unclear ? await columnsOf(file) : [];
    return { status: `${cause} ${state}`, isRefused: true, columns };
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
  const outcome: Outcome = chosen ? await read(chosen) : { status: "The English list is in use." };
  if (isLoadQueued) return;
  const { status, isRefused, columns = [] } = outcome;
  offerColumns(columns);
  byId("busy").hidden = true;
  say("list-status", status, isRefused);
  byId("keep-list").hidden = !isRefused || !inUse;
  byId("keep-list").textContent = `Go back to ${inUse?.file.name} and its options`;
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
  inUse?.restoreOptions();
  choose(inUse?.file);
  offerColumns([]);
  say("list-status", inUse?.status ?? "");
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
