// A button for each column, if the file is plainly a table. The Column box works for any other.

import { byId, element } from "./dom";
import { chooseColumn, reading } from "./form";

const SAMPLE_BYTES = 4096;
const NAME = /^\p{L}[\p{L}\p{M}\p{N} _,.()-]{0,30}$/u;

function cellsOf(line: string, delimiter: string): string[] {
  const cell = new RegExp(`(?:^|[${delimiter}])(?:"((?:[^"]|"")*)"|([^${delimiter}]*))`, "g");
  return [...line.matchAll(cell)].map(([, quoted, bare]) => (quoted ?? bare).trim());
}

/** A header is a line of names, and the lines below it have as many cells. A title is not one. */
function header(lines: string[]): string[] {
  // A Hunspell .dic starts with its number of words.
  if (/^\d+\s*$/.test(lines[0])) return [];
  for (const [at, line] of lines.slice(0, 10).entries()) {
    for (const delimiter of "\t;,|") {
      const [cells, rows] = [cellsOf(line, delimiter), lines.slice(at + 1, at + 4)];
      const fits = (row: string): boolean => cellsOf(row, delimiter).length === cells.length;
      const names = cells.filter(Boolean);
      if (names.length < 2 || rows.length === 0 || !rows.every(fits)) continue;
      // Prose and typed lists have a space after each comma.
      const isProse = delimiter === "," && !/,\S/.test(line);
      if (!isProse) return names.every((name) => NAME.test(name)) ? names : [];
    }
  }
  return [];
}

function namesIn(text: string): string[] {
  const firstRecord = /^\s*\[\s*\{[^}]*/.exec(text)?.[0];
  if (firstRecord) return [...firstRecord.matchAll(/"(\w+)"\s*:\s*"/g)].map(([, name]) => name);
  const lines = text.split(/\r\n?|\n/).slice(reading().skipLines);
  return /^\s*[[{]/.test(text) ? [] : header(lines.filter(Boolean));
}

export async function offerColumns(file: File | undefined): Promise<void> {
  const start = await file
    ?.slice(0, SAMPLE_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  const bytes = new Uint8Array(start ?? []);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : reading().encoding).decode(bytes);
  const buttons = [...new Set(namesIn(text))].slice(0, 12).map((name) => {
    const button = element("button", "", name);
    button.setAttribute("type", "button");
    button.onclick = () => chooseColumn(name);
    return button;
  });
  byId("columns").replaceChildren(...buttons);
  byId("columns").parentElement!.hidden = buttons.length === 0;
}
