// The Solve tab.

import { place, remember } from "./address";
import { act, byId, counted, element, ladder, say } from "./dom";
import { ask, hasOwnList } from "./engine";
import { drawGraph } from "./graph";
import type { Routes } from "./routes";

const MOST_STEPS_SHOWN = 300;

const inputs = ["begin", "end"].map((id) => byId<HTMLInputElement>(id));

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
  byId("others").hidden = true;
  byId("steps").hidden = !shown;
  const items = (shown?.steps ?? []).map(({ stops, size }) => {
    const rest = size > stops.length ? `, and ${counted(size - stops.length, "other")}` : "";
    return element("li", "", stops.map((stop) => stop.word).join(", ") + rest);
  });
  byId("step-list").replaceChildren(...items);
}

function size({ count, familiar }: Routes): string {
  const about = count > Number.MAX_SAFE_INTEGER ? "About " : "";
  return `${about}${counted(count, "shortest ladder")} of ${counted(familiar.length - 1, "move")}`;
}

function showLadders(routes: Routes, note: string, isCommon: boolean): void {
  const intro = routes.count === 1 ? "It is " : isCommon ? "The most familiar is " : "One is ";
  const example =
    routes.familiar.length > MOST_STEPS_SHOWN
      ? [`The first ${MOST_STEPS_SHOWN} steps are shown`]
      : [intro, ...ladder(routes.familiar)];
  say("summary", [note, size(routes), isCommon ? " in common words. " : ". ", ...example, "."]);
  show(routes);
}

/** Other words may be rare or crude, so their ladders are shown only on request. */
function offerOthers(all: Routes, note: string): void {
  byId("others").hidden = false;
  byId("others-size").textContent = `With rare or crude words too: ${size(all)}.`;
  byId("show-others").onclick = () => {
    showLadders(all, note, false);
    byId("summary").focus();
  };
}

async function solve(): Promise<void> {
  const [begin, end] = inputs.map(({ value }) => value.trim());
  show(null);
  if (!begin || !end) return say("summary", "Give two words.", true);
  say("summary", "Solving…");
  const { all, common, reason, isBeginListed } = await ask(
    "solve",
    hasOwnList() ? "list" : 2,
    begin,
    end,
  );
  if (!all) return say("summary", reason, true);

  const note = isBeginListed
    ? ""
    : `“${begin}” is not in the word list, but a ladder may start there. `;
  if (common === undefined) return showLadders(all, note, false);
  if (common) showLadders(common, note, true);
  else say("summary", `${note}No ladder joins these two in common words alone.`);
  if (!common || size(common) !== size(all)) offerOthers(all, note);
}

/** The pair from before a reload, or else the example in index.html. */
export function solveFirstPair(): void {
  place.pair?.forEach((word, at) => (inputs[at].value = word));
  act("summary", solve);
}

export function clearSolution(): void {
  show(null);
  say("summary", "");
}

byId("ends").addEventListener("submit", (event) => {
  event.preventDefault();
  remember({ pair: inputs.map(({ value }) => value) });
  act("summary", solve);
});

byId("graph").onclick = ({ target }) => {
  const step = (target as Element).closest("g.more")?.getAttribute("data-step");
  if (!step) return;
  byId<HTMLDetailsElement>("steps").open = true;
  // As much of the list as fits, and in any case this step.
  byId("steps").scrollIntoView({ block: "nearest" });
  const lines = [...byId("step-list").children];
  lines.forEach((line, at) => (line.ariaCurrent = at === Number(step) ? "step" : null));
  lines[Number(step)].scrollIntoView({ block: "nearest" });
};

let drawnWidth = 0;
new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width !== drawnWidth) requestAnimationFrame(draw);
  drawnWidth = contentRect.width;
}).observe(byId("graph"));
