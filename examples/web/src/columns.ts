// The question for a table that was refused: a button for each cell of its first row. The Column
// box works for any other file.

import { byId, element, fill } from "./dom";
import { chooseColumn, reading } from "./form";

const SAMPLE_BYTES = 4096;
/** Titles and typed lists have a space after each comma. */
const DELIMITER = /[\t;|]|,(?! )/;

function cellsOf(line: string): string[] {
  const delimiter = DELIMITER.exec(line)?.[0] ?? "\t";
  const cells = line.matchAll(new RegExp(`"([^"]*)"|[^${delimiter}]+`, "g"));
  return [...cells].map(([bare, quoted]) => (quoted ?? bare).trim()).filter(Boolean);
}

function namesIn(text: string): string[] {
  const firstRecord = /^\s*\[\s*\{[^}]*/.exec(text)?.[0];
  if (firstRecord) return [...firstRecord.matchAll(/"(\w+)"\s*:\s*"/g)].map(([, name]) => name);
  // Other JSON, a Hunspell .dic with its count of words, or no text at all.
  if (/^\s*[[{]|^\d+ *[\r\n]|\0/.test(text)) return [];
  const lines = text.split(/\r\n?|\n/).slice(reading().skipLines);
  const names =
    lines
      .slice(0, 10)
      .map(cellsOf)
      .find((cells) => cells.length > 1) ?? [];
  // A row with a number in it is data, so the table has no header.
  return names.some((name) => /^[\d.,]+$/.test(name)) ? [] : names;
}

/** The cells that may be a header, if the file is a table. */
export async function columnsOf(file: File): Promise<string[]> {
  const start = await file
    .slice(0, SAMPLE_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  const bytes = new Uint8Array(start ?? []);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : reading().encoding).decode(bytes);
  return [...new Set(namesIn(text))].slice(0, 12);
}

/** With no names, there is no question. */
export function offerColumns(names: string[]): void {
  const buttons = names.map((name) => {
    const button = element("button", "", name);
    button.setAttribute("type", "button");
    button.onclick = () => chooseColumn(name);
    return button;
  });
  const [question, { column, layout }] = [byId("which-column"), reading()];
  if (names.length === 0 && question.matches(":focus-within")) byId("file").focus();
  fill("columns", ...buttons);
  question.hidden = names.length === 0;
  question.classList.toggle("unanswered", !column && layout === "auto");
}

byId("no-header").onclick = () => chooseColumn();
