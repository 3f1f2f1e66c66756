// The Your list tab: which file is in use.

import { goToPuzzle, goToTab, onArrival, place, replacePuzzle, todaysPuzzle } from "./address";
import { act, byId, counted, messageOf, say } from "./dom";
import { ask, setOwnList } from "./engine";
import * as options from "./form";
import { today } from "./puzzles";
import { forgetListGames } from "./saved";
import { clearSolution } from "./solve";

const picker = byId<HTMLInputElement>("file");

/** The file that the options are for. If it was refused, it is not the one in use. */
let chosen: File | undefined;
let inUse: { file: File; status: string; restoreOptions: () => void } | undefined;
/** Changes made during a long load share the one load that follows it. */
let isLoadQueued = false;

function choose(file: File | undefined): void {
  chosen = file;
  byId("file-name").textContent = file?.name ?? "Text, CSV, JSON or a Hunspell .dic";
  byId("keep-list").hidden = true;
  void options.offerColumns(file);
}

function use(next: typeof inUse, hasPuzzle = false): void {
  inUse = next;
  setOwnList(next !== undefined);
  byId("use-english").hidden = !next;
  byId("play-list").hidden = !hasPuzzle;
  byId("play-list").textContent = `Play on ${next?.file.name}`;
  clearSolution();
  forgetListGames();
  const { level } = place.puzzle;
  replacePuzzle(next ? { kind: "list", seed: today(), level } : todaysPuzzle(level), "");
}

async function read(): Promise<void> {
  isLoadQueued = false;
  const [file, restoreOptions] = [chosen, options.remember()];
  if (!file) return;
  let status: string;
  try {
    const loaded = await ask("useFile", file, options.reading(), options.lettering());
    const state = loaded.hasPuzzle
      ? "ready to play and solve."
      : "which can be solved, but none are far enough apart for a puzzle.";
    const notes = loaded.warnings.map((warning) => ` Warning: ${options.plain(warning)}`);
    status = `${counted(loaded.size, "word")}, ${state}${notes.join("")}`;
    use({ file, status, restoreOptions }, loaded.hasPuzzle);
  } catch (error) {
    const still = inUse ? `${inUse.file.name}, with its own options,` : "English";
    status = `Not loaded: ${options.plain(messageOf(error).replace(/\.$/, ""))}`;
    status += ` The options below are for ${file.name}. Until it loads, ${still} stays in use.`;
  }
  if (isLoadQueued) return;
  const isRefused = inUse?.restoreOptions !== restoreOptions;
  byId("busy").hidden = true;
  say("list-status", status, isRefused);
  byId("keep-list").hidden = !isRefused || !inUse;
  byId("keep-list").textContent = `Go back to ${inUse?.file.name} and its options`;
  if (isRefused) byId<HTMLDetailsElement>("file-options").open = true;
}

function load(file: File | undefined): void {
  if (!file) return;
  choose(file);
  byId("busy").hidden = false;
  say("list-status", "Reading…");
  if (!isLoadQueued) act("list-status", read);
  isLoadQueued = true;
}

function loadNew(file: File | undefined): void {
  if (file) options.resetReading();
  load(file);
}

options.form.onsubmit = (event) => event.preventDefault();
options.form.onchange = ({ target }) => {
  if (target === options.language) options.applyLanguage();
  if (target !== picker) return load(chosen);
  loadNew(picker.files?.[0]);
  // Otherwise choosing the same file again, after mending it, would not count as a change.
  picker.value = "";
};
byId("keep-list").onclick = () => {
  inUse?.restoreOptions();
  choose(inUse?.file);
  say("list-status", inUse?.status ?? "");
};
byId("play-list").onclick = () =>
  goToPuzzle({ kind: "list", seed: today(), level: place.puzzle.level });
byId("use-english").onclick = () => {
  picker.focus();
  act("list-status", async () => {
    await ask("dropFile");
    choose(undefined);
    use(undefined);
    say("list-status", "The English list is in use.");
  });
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
