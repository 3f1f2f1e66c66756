// Keeps the game in the part of the screen that a phone's keyboard leaves.

import { showLastWord } from "./board";
import { byId } from "./dom";

const MARGIN_PIXELS = 4;

/** On an iPhone the keyboard shrinks only this, and the window keeps its size. */
const visible = visualViewport!;

/** Scrolls as little as it can. The last word and the entry come first, then all down to Hint. */
export function keepInSight(): void {
  if (!byId("entry").offsetParent) return;
  showLastWord();
  const top = byId("rungs").lastElementChild!.getBoundingClientRect().top - visible.offsetTop;
  const bottom = byId("tools").getBoundingClientRect().bottom - visible.offsetTop;
  const needed = Math.max(0, Math.ceil(bottom + MARGIN_PIXELS - visible.height));
  scrollBy(0, Math.min(needed, Math.floor(top - MARGIN_PIXELS)));
}

/** The page may be scrolled as it was on another tab, or when the player last left this game. */
export function findLastWord(): void {
  const word = byId("rungs").lastElementChild as HTMLElement | null;
  if (!word?.offsetParent) return;
  const isInSight = (): boolean => {
    const { top, bottom } = word.getBoundingClientRect();
    return top >= visible.offsetTop && bottom <= visible.offsetTop + visible.height;
  };
  showLastWord();
  // The top of the page also says which game this is.
  if (!isInSight()) scrollTo(0, 0);
  if (!isInSight()) word.scrollIntoView({ block: "center" });
}

// Back from another page may restore this one as it was, with no arrival.
addEventListener("pageshow", ({ persisted }) => persisted && findLastWord());

let height = visible.height;
visible.onresize = () => {
  // Pinching to zoom also shrinks what is visible, and must move nothing.
  const unzoomed = Math.round(visible.height * visible.scale);
  document.body.style.setProperty("--visible-height", `${unzoomed}px`);
  if (unzoomed < height - 1 && document.activeElement === byId("word")) keepInSight();
  height = unzoomed;
};
