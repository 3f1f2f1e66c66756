/** Finds the WebAssembly, wherever the host keeps it. */

import { WordladderError } from "./errors.js";
import { isReady, start } from "./native.js";

/** Kept so that a crashed instance can be replaced without its source. */
let compiled: WebAssembly.Module | undefined;
let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly. Calling it again costs nothing.
 *
 * It looks beside this file unless given a `source`: a URL, bytes, a Response or a compiled
 * WebAssembly.Module, or a promise of one. The package exports `wordladder/wordladder.wasm`.
 */
export async function init(source?: string | object): Promise<void> {
  if (isReady()) return;
  loading ??= load(source).finally(() => (loading = undefined));
  await loading;
}

async function load(source: unknown): Promise<void> {
  compiled ??= await (source === undefined ? compileOwn() : compile(await source));
  await start(compiled);
}

async function compileOwn(): Promise<WebAssembly.Module> {
  try {
    return await compile(new URL("./wordladder.wasm", import.meta.url));
  } catch (error) {
    const cure = "if this is a bundle, pass `wordladder/wordladder.wasm` to `init` first";
    throw new WordladderError(`cannot load the WebAssembly (${error}); ${cure}`, "IO");
  }
}

async function compile(source: unknown): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await read(`${source}`));
  const response = source as Partial<Response> | null;
  if (!response?.arrayBuffer) return WebAssembly.compile(source as BufferSource);
  if (response.ok === false) {
    throw new WordladderError(`cannot fetch ${response.url}: ${response.status}`, "IO");
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

async function read(url: string): Promise<Response | Uint8Array> {
  if (!url.startsWith("file:")) return fetch(url);
  // In a variable, so that bundlers for the browser leave it alone.
  const files = "node:fs/promises";
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(new URL(url));
}
