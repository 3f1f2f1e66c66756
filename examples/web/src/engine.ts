// The page's side of the worker, which holds the dictionaries so that no list can freeze the page.

import { byId } from "./dom";
import type { Jobs } from "./worker";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const cannotStart = new Promise((resolve) => (worker.onerror = resolve));

let isListLoaded = false;

/** Whether the worker holds a list of the player's own. */
export function hasOwnList(): boolean {
  return isListLoaded;
}

export function setOwnList(isLoaded: boolean): void {
  isListLoaded = isLoaded;
}

function notLoaded(): Error {
  byId("offline").hidden = false;
  return new Error("Not everything has loaded. Try again, with the button above.");
}

/** The library refused, for the reason that its `code` names. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

export function ask<Name extends keyof Jobs>(
  name: Name,
  ...values: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, values }, [port2]);
  return new Promise((resolve, reject) => {
    cannotStart.then(() => reject(notLoaded()));
    port1.onmessage = ({ data }) => {
      port1.close();
      if (!("error" in data)) resolve(data.answer);
      else if (data.isNotLoaded) reject(notLoaded());
      else reject(new Refusal(data.error, data.code));
    };
  });
}

// A browser remembers that a script failed until the page is loaded again.
byId("retry").onclick = () => location.reload();
