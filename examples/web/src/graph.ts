// Draws the routes, a row for each step. A row that is too wide folds its least used words into one box.

import type { Routes } from "./routes";

const ROW_HEIGHT = 64;
const BOX_HEIGHT = 28;
const GAP = 8;
const MOST_COLUMNS = 9;

interface Box {
  label: string;
  kind: "" | "familiar" | "more";
  next: string[];
  /** The boxes in the row above that lead to it. */
  from: Set<Box>;
  x: number;
}

function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function layOut({ steps }: Routes, columns: number, pitch: number): Box[][] {
  let above: Box[] = [];
  return steps.map(({ stops, size }) => {
    const shown = stops.slice(0, size > columns ? columns - 1 : columns);
    const box = (label: string, kind: Box["kind"], next: string[]): Box => ({
      label,
      kind,
      next,
      from: new Set(),
      x: 0,
    });
    const byWord = new Map(
      shown.map(({ word, next }, at) => [word, box(word, at ? "" : "familiar", next)]),
    );
    const more = box(
      `+${size - shown.length}`,
      "more",
      stops.slice(shown.length).flatMap((stop) => stop.next),
    );
    for (const parent of above) {
      for (const word of parent.next) (byWord.get(word) ?? more).from.add(parent);
    }
    // A box goes under the middle of those that lead to it, which spares most crossings.
    const middle = ({ from }: Box): number =>
      [...from].reduce((sum, { x }) => sum + x, 0) / (from.size || 1);
    above = [...byWord.values()].sort((a, b) => middle(a) - middle(b));
    if (size > shown.length) above.push(more);
    above.forEach((each, at) => (each.x = (at - (above.length - 1) / 2) * pitch));
    return above;
  });
}

export function drawGraph(routes: Routes, room: number): SVGElement {
  const ruler = document.createElement("canvas").getContext("2d")!;
  ruler.font = `bold 14px ${getComputedStyle(document.body).fontFamily}`;
  const words = routes.steps.flatMap(({ stops }) => stops.slice(0, MOST_COLUMNS));
  const boxWidth = 14 + Math.max(34, ...words.map(({ word }) => ruler.measureText(word).width));
  const columns = Math.max(2, Math.min(MOST_COLUMNS, Math.floor(room / (boxWidth + GAP))));
  const pitch = Math.max(boxWidth + GAP, Math.min(2 * boxWidth, room / columns));
  const rows = layOut(routes, columns, pitch);

  const lines: SVGElement[] = [];
  const boxes = rows.flatMap((row, step) =>
    row.map(({ label, kind, from, x }) => {
      const top = step * ROW_HEIGHT;
      const start = top - ROW_HEIGHT + BOX_HEIGHT;
      const bend = (start + top) / 2;
      for (const parent of from) {
        const style =
          parent.kind === kind ? kind : [parent.kind, kind].includes("more") ? "more" : "";
        const line = svg("path", {
          class: style,
          d: `M${parent.x} ${start}C${parent.x} ${bend} ${x} ${bend} ${x} ${top}`,
        });
        lines[style === "familiar" ? "push" : "unshift"](line);
      }
      return svg(
        "g",
        { class: kind, "data-step": step },
        svg("rect", { x: x - boxWidth / 2, y: top, width: boxWidth, height: BOX_HEIGHT, rx: 8 }),
        svg("text", { x, y: top + BOX_HEIGHT / 2 }, label),
      );
    }),
  );
  const width = Math.floor(Math.max(...rows.map((row) => row.length)) * pitch);
  const height = (rows.length - 1) * ROW_HEIGHT + BOX_HEIGHT + 4;
  const description = {
    role: "img",
    "aria-label": "The ladders as a graph. Its words are listed below.",
  };
  return svg(
    "svg",
    { width, height, viewBox: `${-width / 2} -2 ${width} ${height}`, ...description },
    ...lines,
    ...boxes,
  );
}
