// The Your list tab.

import type { DictionaryOptions, Layout } from "wordladder";
import { act, byId, counted, messageOf, say } from "./dom";
import { ask } from "./engine";
import { LANGUAGES } from "./languages";
import { useList } from "./play";
import { clearSolution } from "./solve";

const form = byId<HTMLFormElement>("list-form");
const picker = byId<HTMLInputElement>("file");
const language = byId<HTMLSelectElement>("language");
const checkboxes = [...form.querySelectorAll<HTMLInputElement>("[type=checkbox]")];
const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

let file: File | undefined;

/** A message from the library, with options as this form labels them. Quoted text is the user's. */
function plain(message: string): string {
  const cure = message.lastIndexOf('"') + 1;
  const label = (_: string, name: string): string =>
    `“${name[0].toUpperCase()}${name.slice(1).replace(/[A-Z]/g, " $&").toLowerCase()}”`;
  return `${message.slice(0, cure)}${message.slice(cure).replace(/`(?:layout: ')?(\w+)'?`/g, label)}.`;
}

async function nowUsing(name: string | undefined): Promise<void> {
  byId("list-in-use").textContent = name ? `Words from ${name}` : "English words from SCOWL";
  byId("use-english").hidden = !name;
  clearSolution();
  await useList(!name);
}

async function read(): Promise<void> {
  if (!file) return;
  byId("file-name").textContent = file.name;
  say("list-status", "Reading…");
  const reading = {
    encoding: field("encoding").value.trim() || undefined,
    column: field("column").value.trim(),
    layout: field("layout").value as Layout,
    skipLines: Number(field("skipLines").value),
  };
  const letters = {
    ...Object.fromEntries(checkboxes.map(({ name, checked }) => [name, checked])),
    rules: field("rules").value.split(/, */).filter(Boolean),
  };
  try {
    const { size, warnings } = await ask("useFile", file, reading, letters);
    await nowUsing(file.name);
    const notes = warnings.map((warning) => ` Warning: ${plain(warning)}`).join("");
    say("list-status", `${counted(size, "word")}, ready to play and solve.${notes}`);
  } catch (error) {
    say("list-status", `Not loaded: ${plain(messageOf(error))}`, true);
    byId<HTMLDetailsElement>("file-options").open = true;
  }
}

export async function useEnglish(): Promise<void> {
  if (byId("use-english").hidden) return;
  await ask("useEnglish");
  [file, picker.value, byId("file-name").textContent] = [undefined, "", "No file chosen"];
  await nowUsing(undefined);
  say("list-status", "The English list is in use.");
}

language.append(...Object.keys(LANGUAGES).map((name) => new Option(name)));

form.onsubmit = (event) => event.preventDefault();
form.onchange = ({ target }) => {
  if (target === picker) file = picker.files?.[0] ?? file;
  if (target === language) {
    const recipe = LANGUAGES[language.value];
    for (const box of checkboxes)
      box.checked = recipe[box.name as keyof DictionaryOptions] === true;
    field("rules").value = (recipe.rules ?? []).join(", ");
  }
  act("list-status", read);
};
byId("use-english").onclick = () => {
  picker.focus();
  act("list-status", useEnglish);
};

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
  file = event.dataTransfer.files[0];
  byId("tab-list").click();
  act("list-status", read);
});
