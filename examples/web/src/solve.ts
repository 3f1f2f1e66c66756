// The Solve tab.

import { act, byId, counted, element, say } from "./dom";
import { ask } from "./engine";
import { drawGraph } from "./graph";
import type { Routes } from "./routes";

const MOST_STEPS_SHOWN = 300;

let shown: Routes | null = null;

function draw(): void {
  const room = byId("graph").clientWidth;
  byId("graph").replaceChildren(...(shown && room ? [drawGraph(shown, room)] : []));
}

function show(routes: Routes | null): void {
  shown = routes && { ...routes, steps: routes.steps.slice(0, MOST_STEPS_SHOWN) };
  draw();
  byId("steps").hidden = !shown;
  const items = (shown?.steps ?? []).map(({ stops, size }) => {
    const rest = size > stops.length ? `, and ${counted(size - stops.length, "other")}` : "";
    return element("li", "", stops.map((stop) => stop.word).join(", ") + rest);
  });
  byId("step-list").replaceChildren(...items);
}

function summary({ count, familiar }: Routes): string {
  const many = `${count > Number.MAX_SAFE_INTEGER ? "About " : ""}${counted(count, "shortest ladder")}`;
  const ladder =
    familiar.length > MOST_STEPS_SHOWN
      ? `The first ${MOST_STEPS_SHOWN} steps are shown`
      : `The most familiar is ${familiar.join(" → ")}`;
  return `${many} of ${counted(familiar.length - 1, "move")}. ${ladder}.`;
}

export async function solve(): Promise<void> {
  const [begin, end] = ["begin", "end"].map((id) => byId<HTMLInputElement>(id).value.trim());
  show(null);
  say("summary", "Solving…");
  const { unknown, routes } = await ask("solve", begin, end);
  const faults = unknown.map((word) => `“${word}” is not in the word list.`);
  if (routes) faults.push(summary(routes));
  say("summary", faults.join(" ") || `No ladder joins “${begin}” and “${end}”.`, !routes);
  show(routes);
}

export function clearSolution(): void {
  show(null);
  say("summary", "");
}

byId("ends").addEventListener("submit", (event) => {
  event.preventDefault();
  act("summary", solve);
});

let drawnWidth = 0;
new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width !== drawnWidth) requestAnimationFrame(draw);
  drawnWidth = contentRect.width;
}).observe(byId("graph"));
