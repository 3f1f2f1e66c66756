// Usage: node assemble.js FOLDER VERSION
// Adds to the compiled modules in FOLDER the rest of the package, apart from the WebAssembly.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, version] = process.argv.slice(2);
const root = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(root(path), "utf8");

const manifest = { ...JSON.parse(read("bindings/js/package.json")), version };
delete manifest.devDependencies;
writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));

const list = (name) => JSON.stringify(read(`words/${name}.txt`).trim().replaceAll("\r", ""));
for (const [module, words, common] of [
  ["words.js", "english", "common"],
  ["words-2.js", "added-2", "common-2"],
]) {
  const text = `export const words = ${list(words)};\nexport const common = ${list(common)};\n`;
  writeFileSync(join(folder, module), text);
}

for (const [from, to] of [
  ["bindings/js/src/wasm.d.ts", "wasm.d.ts"],
  ["LICENSE", "LICENSE"],
  ["NOTICES", "NOTICES"],
  ["words/NOTICE", "NOTICE-WORDS"],
  ["docs/javascript.md", "README.md"],
]) {
  copyFileSync(root(from), join(folder, to));
}
