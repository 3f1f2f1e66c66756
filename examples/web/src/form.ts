// The options of the Your list tab.

import type { DictionaryOptions, Layout } from "wordladder";
import type { Start } from "./cells";
import { byId } from "./dom";
import type { Reading } from "./file";
import { LANGUAGES } from "./languages";

export const form = byId<HTMLFormElement>("list-form");
export const language = byId<HTMLSelectElement>("language");

const checkboxes = [...form.querySelectorAll<HTMLInputElement>("[type=checkbox]")];
const named = [language, ...form.querySelectorAll<HTMLInputElement>("[name]")];
const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

/** The cell that the player tapped. It is the one option that has no box. */
let start: Start | undefined;

export function reading(): Reading {
  return {
    start,
    encoding: field("encoding").value,
    column: field("column").value.trim(),
    layout: field("layout").value as Layout,
    skipLines: Math.max(0, Math.floor(Number(field("skipLines").value))),
  };
}

export function lettering(): DictionaryOptions {
  return {
    ...Object.fromEntries(checkboxes.map(({ name, checked }) => [name, checked])),
    rules: field("rules").value.split(/, */).filter(Boolean),
  };
}

/** How one file was read says nothing about the next. */
export function resetReading(): void {
  const defaults = { encoding: "utf-8", column: "", layout: "auto", skipLines: "0" };
  for (const [name, value] of Object.entries(defaults)) field(name).value = value;
  start = undefined;
}

export function applyLanguage(): void {
  const recipe = LANGUAGES[language.value];
  for (const box of checkboxes) box.checked = recipe[box.name as keyof DictionaryOptions] === true;
  field("rules").value = (recipe.rules ?? []).join(", ");
}

/** Returns a function that puts every option back as it is now. */
export function remember(): () => void {
  const values = named.map(({ value }) => value);
  const ticks = checkboxes.map(({ checked }) => checked);
  const tapped = start;
  return () => {
    start = tapped;
    named.forEach((each, at) => (each.value = values[at]));
    checkboxes.forEach((each, at) => (each.checked = ticks[at]));
  };
}

/** To the question of where the words are. */
export type Answer = Pick<Reading, "start" | "column" | "layout">;

export function isAnswered(): boolean {
  const { column, layout } = reading();
  return Boolean(start || column) || layout !== "auto";
}

/** An empty answer takes the last one back. */
export function answer(given: Answer): void {
  start = given.start;
  [field("column").value, field("layout").value] = [given.column ?? "", given.layout ?? "auto"];
  form.dispatchEvent(new Event("change"));
}

/** A message from the library, with options as this form labels them. Quoted text is the user's. */
export function plain(message: string): string {
  const label = (_: string, name: string): string => {
    const choice = form.querySelector(`[name=layout] [value=${name}]`);
    const text = (choice ?? field(name)?.labels?.[0])?.childNodes;
    const words = [...(text ?? [])].find((node) => node instanceof Text && node.data.trim());
    return words ? `“${words.textContent?.trim()}”` : "the list";
  };
  const cure = message.lastIndexOf('"') + 1;
  const ours = message.slice(cure).replace(/, or read \w+ file with `parseWords`.*/, "");
  return `${message.slice(0, cure)}${ours.replace(/`(?:layout: ')?(\w+)'?`/g, label)}.`;
}

// Each of these is another way to say where the words are.
for (const name of ["column", "layout", "skipLines"]) {
  field(name).onchange = () => (start = undefined);
}
language.append(...Object.keys(LANGUAGES).map((name) => new Option(name)));
