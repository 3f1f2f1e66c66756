// A file's rows and cells, for a player to say where the words start. It knows nothing of headers.

/** Enough to reach the first word below a title and a header. Skip lines reaches further. */
const ROWS_SHOWN = 12;
const COLUMNS_SHOWN = 50;
const DELIMITERS = ["\t", ";", "|", ","];
const HEADER = "words";

/** A cell's place, counted from 0. Blank rows count, and skipped lines do not. */
export interface Start {
  row: number;
  column: number;
}

export interface Cell extends Start {
  text: string;
}

interface Row {
  /** Where it starts in the text. */
  offset: number;
  cells: string[];
}

/** As in CSV, a cell that starts with a quote may hold delimiters and line breaks. */
function rowsOf(text: string, delimiter: string): Row[] {
  const cell = `(?:"([^"]*(?:""[^"]*)*)")?([^${delimiter}\n]*)([${delimiter}\n]|$)`;
  const rows: Row[] = [];
  let isNewRow = true;
  for (const { 1: quoted = "", 2: bare, 3: end, index } of text.matchAll(new RegExp(cell, "gy"))) {
    if (isNewRow) rows.push({ offset: index, cells: [] });
    rows[rows.length - 1].cells.push(quoted.replaceAll('""', '"') + bare);
    isNewRow = end !== delimiter;
  }
  return rows;
}

/** As `cold,"noun` does, if `cold,"noun;verb"` is cut at its semicolon. The inch in `5"` does not. */
function endsInsideQuotes(cell: string): boolean {
  return /[\s;|,]"/.test(cell) && cell.split('"').length % 2 === 0;
}

/** How many rows it parts. One with no space after it counts twice, since prose has that space. */
function partedBy(rows: Row[]): number {
  const parted = rows.filter(({ cells }) => cells.length > 1 && !endsInsideQuotes(cells[0]));
  return parted.length + parted.filter(({ cells }) => !cells[1].startsWith(" ")).length;
}

/** The rows at the start of the text, by the delimiter that parts the most of them. */
function tableOf(text: string): { delimiter: string; rows: Row[] } {
  const sample = text.slice(0, 200_000);
  return DELIMITERS.map((delimiter) => ({ delimiter, rows: rowsOf(sample, delimiter) })).reduce(
    (best, next) => (partedBy(next.rows) > partedBy(best.rows) ? next : best),
  );
}

function afterLines(text: string, count: number): string {
  return text
    .split(/\r\n?|\n/)
    .slice(count)
    .join("\n");
}

/** Without the rows and columns that are blank. There are none unless the text has rows of cells. */
export function firstRows(text: string, skipLines: number): Cell[][] {
  const rows = tableOf(afterLines(text, skipLines))
    .rows.map(({ cells }, row) => ({ row, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  // Neither a comma in a title nor one at the end of each line makes a table.
  const hasCells =
    rows.slice(1).some(({ cells }) => cells.length > 1) &&
    rows.some(({ cells }) => cells.filter(Boolean).length > 1);
  const shown = hasCells ? rows.slice(0, ROWS_SHOWN) : [];
  const columns = [...Array(COLUMNS_SHOWN).keys()].filter((at) =>
    shown.some(({ cells }) => cells[at]),
  );
  return shown.map(({ row, cells }) =>
    columns.map((column) => ({ row, column, text: cells[column] ?? "" })),
  );
}

/**
 * The table from `start` down, with a header of ours in place of all that is above it, so that the
 * library can read that column by name. `linesCut` is how far that moves each line up.
 */
export function fromStart(text: string, skipLines: number, start: Start) {
  const rest = afterLines(text, skipLines);
  const { delimiter, rows } = tableOf(rest);
  // The row may be gone, if the encoding was changed after the tap.
  const offset = rows[start.row]?.offset ?? rest.length;
  // The delimiters after the name tell the library which it is, even for the first column. They
  // also make the header as wide as the rows, since the library warns of a narrower one.
  const after = delimiter.repeat(rows[start.row]?.cells.length ?? 1);
  const header = `${delimiter.repeat(start.column)}${HEADER}${after}\n`;
  const linesAbove = skipLines + rest.slice(0, offset).split("\n").length - 1;
  return { table: header + rest.slice(offset), column: HEADER, linesCut: linesAbove - 1 };
}

/**
 * Whether the lines that the library left out may hold words, which a tap on `firstWord` or above it
 * would bring back. A title or a header does not.
 */
export function mayHaveLostRows(rows: Cell[][], firstWord: string, linesLeftOut: number): boolean {
  // The library passes over comments without counting them.
  const counted = rows.filter(([{ text }]) => !text.startsWith("#"));
  const above = counted.findIndex((row) => row.some(({ text }) => text === firstWord));
  if (above < 0 || linesLeftOut === 0) return false;
  // `cold,hard` above `cord,` has a note, where `word,count` above `cord,9` has a heading.
  const hasNote = (row: Cell[]): boolean =>
    row.filter(({ text }) => text).length > counted[above].filter(({ text }) => text).length;
  return linesLeftOut > above || counted.slice(0, above).some(hasNote);
}
