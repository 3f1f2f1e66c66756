// The Solve tab.

import { act, byId, counted, element, ladder, say } from "./dom";
import { ask, hasOwnList } from "./engine";
import { drawGraph } from "./graph";
import type { Routes } from "./routes";

const MOST_STEPS_SHOWN = 300;

let shown: Routes | null = null;

function draw(): void {
  const room = byId("graph").clientWidth;
  byId("graph").replaceChildren(...(shown && room ? [drawGraph(shown, room)] : []));
  byId("legend").hidden = !shown;
  byId("legend-more").hidden = !byId("graph").querySelector(".more");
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

function summary({ count, familiar }: Routes): (Node | string)[] {
  const many = `${count > Number.MAX_SAFE_INTEGER ? "About " : ""}${counted(count, "shortest ladder")}`;
  const example =
    familiar.length > MOST_STEPS_SHOWN
      ? [`The first ${MOST_STEPS_SHOWN} steps are shown`]
      : ["The most familiar is ", ...ladder(familiar)];
  return [`${many} of ${counted(familiar.length - 1, "move")}. `, ...example, "."];
}

export async function solve(): Promise<void> {
  const [begin, end] = ["begin", "end"].map((id) => byId<HTMLInputElement>(id).value.trim());
  show(null);
  if (!begin || !end) return say("summary", "Give two words.", true);
  say("summary", "Solving…");
  const { routes, reason, isBeginListed } = await ask(
    "solve",
    hasOwnList() ? "list" : 2,
    begin,
    end,
  );
  const note = isBeginListed
    ? ""
    : `“${begin}” is not in the word list, but a ladder may start there. `;
  say("summary", routes ? [note, ...summary(routes)] : reason, !routes);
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
