// The page's side of the worker, which holds the dictionary so that no list can freeze the page.

import type { Jobs } from "./worker";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const failed = new Promise<never>((_, reject) => {
  worker.onerror = () => reject(new Error("The solver could not be loaded. Try reloading."));
});

export function ask<Name extends keyof Jobs>(
  name: Name,
  ...values: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, values }, [port2]);
  return new Promise((resolve, reject) => {
    failed.catch(reject);
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.answer);
    };
  });
}
