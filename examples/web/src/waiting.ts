// While a list or a puzzle loads, what is on the screen is out of date. So it is covered, and it
// takes no action, until everything that was asked for has arrived.

import { act } from "./dom";

/** What each unfinished load is called, oldest first. */
const loads: string[] = [];

export function isWaiting(): boolean {
  return loads.length > 0;
}

function showWaiting(): void {
  document.body.classList.toggle("waiting", isWaiting());
  for (const note of document.querySelectorAll(".wait")) {
    note.textContent = isWaiting() ? `${loads[0]} is loading…` : "";
  }
}

/** Like `act`, for an action that replaces what is on the screen. */
export function waitFor(name: string, messageId: string, action: () => Promise<void>): void {
  loads.push(name);
  showWaiting();
  act(messageId, () =>
    action().finally(() => {
      loads.shift();
      showWaiting();
    }),
  );
}
