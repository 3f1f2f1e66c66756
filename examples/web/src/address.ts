// The tabs, and the address. It names the tab or puzzle that is shown, so Back and a reload work.

import { byId } from "./dom";
import { fromHash, hashOf, type Puzzle, today } from "./puzzles";
import { load } from "./saved";

export interface Place {
  tab: string;
  /** The game on the Play tab, whether or not that is the one shown. */
  puzzle: Puzzle;
  /** It has been today's at some time since it was opened. */
  wasToday: boolean;
  /** The last day on which the player acted on it here. */
  playedOn?: number;
  /** The two words on the Solve tab, once the player has asked for a pair. */
  pair?: string[];
}

const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
const nameOf = (tab: HTMLElement): string => tab.getAttribute("aria-controls")!;
const listeners: ((place: Place, notice: string) => void)[] = [];

export let place: Place;

export function onArrival(listener: (typeof listeners)[number]): void {
  listeners.push(listener);
}

export function todaysPuzzle(level = load().level): Puzzle {
  return { kind: "day", seed: today(), level };
}

export function isToday({ kind, seed }: Puzzle): boolean {
  return kind === "day" && seed === today();
}

function arrive(next: Place, how: "pushState" | "replaceState", notice = ""): void {
  place = next;
  const hash = place.tab === "play" ? hashOf(place.puzzle) : `#${place.tab}`;
  history[hash === location.hash ? "replaceState" : how](place, "", hash);
  for (const tab of tabs) {
    const isChosen = nameOf(tab) === place.tab;
    [tab.ariaSelected, tab.tabIndex] = [String(isChosen), isChosen ? 0 : -1];
    byId(nameOf(tab)).hidden = !isChosen;
  }
  for (const listener of listeners) listener(place, notice);
}

export function goToTab(tab: string): void {
  arrive({ ...place, tab }, "pushState");
}

export function goToPuzzle(puzzle: Puzzle, tab = "play"): void {
  arrive({ pair: place.pair, tab, puzzle, wasToday: isToday(puzzle) }, "pushState");
}

export function goToToday(): void {
  goToPuzzle(todaysPuzzle(place.puzzle.level));
}

/** Leaves no step for Back to return to. */
export function replacePuzzle(puzzle: Puzzle, notice: string): void {
  const { pair, tab } = place;
  arrive({ pair, tab, puzzle, wasToday: isToday(puzzle) }, "replaceState", notice);
}

/** The browser keeps the place through a reload. */
export function remember(change: Partial<Pick<Place, "pair" | "playedOn" | "wasToday">>): void {
  place = { ...place, ...change };
  history.replaceState(place, "");
}

export function followAddress(): void {
  const tab = tabs.map(nameOf).find((name) => location.hash === `#${name}`);
  const [known, linked] = [history.state as Place | null, fromHash(location.hash)];
  const puzzle = linked ?? (tab ? (known ?? place)?.puzzle : undefined) ?? todaysPuzzle();
  const isBadLink = location.hash !== "" && !tab && !linked;
  const wasToday = known?.wasToday || isToday(puzzle);
  const notice = isBadLink ? "That link names no puzzle, so here is today’s." : "";
  const pair = place?.pair ?? known?.pair;
  arrive({ ...known, tab: tab ?? "play", puzzle, wasToday, pair }, "replaceState", notice);
}

addEventListener("popstate", followAddress);
tabs.forEach((tab, at) => {
  tab.onclick = () => goToTab(nameOf(tab));
  tab.onkeydown = ({ key }) => {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
    const next = to === undefined ? undefined : tabs.at(to);
    next?.focus();
    next?.click();
  };
});
