// The installed npm package: the shared cases, and its manners. ROOT is the project's folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Dictionary, english, init, ladderLength, parseWords, WordladderError } from "wordladder";

const read = (path) => readFileSync(`${process.env.ROOT}/${path}`);
const camel = (name) => name.replace(/_(.)/g, (_, first) => first.toUpperCase());

function optionsOf(options = {}) {
  const convert = { seed: BigInt, layout: camel };
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [camel(name), convert[name]?.(value) ?? value]),
  );
}

function run(dictionary, { call, args, with: given }, onWarning) {
  const options = optionsOf(given);
  const special = {
    one_call: ladderLength,
    parse_words: (text) => parseWords(Buffer.from(text), { ...options, onWarning }),
    new: (words) => [...new Dictionary(words, { ...options, onWarning })],
    puzzles: (count) => dictionary.puzzles(count, { ...options, onWarning }),
    words: () => [...dictionary],
    contains: (word) => dictionary.has(word),
  };
  const result = special[call]?.(...args) ?? dictionary[camel(call)](...args, options);
  if (result instanceof Map) return Object.fromEntries(result);
  if (result?.verdict) return [result.verdict.replace(/[A-Z]/g, "_$&").toLowerCase(), result.at];
  if (result?.kept) return [result.ladder, result.kept];
  if (result?.count === undefined) return result;
  const all = [...result];
  assert.equal(result.count, all.length);
  return all;
}

assert.throws(() => new Dictionary([]), /await init\(\)/);
await init();

for (const group of JSON.parse(read("tests/cases.json"))) {
  test(group.name, async () => {
    const options = optionsOf(group.options);
    const dictionary = group.english
      ? await english(options)
      : new Dictionary(group.words ?? parseWords(read(group.file)), options);
    for (const row of group.cases) {
      const heard = [];
      const call = () =>
        run(dictionary, row, ({ message }) => heard.push(message.includes(row.warns)));
      if (row.error)
        assert.throws(
          call,
          { code: row.error, position: row.position, message: new RegExp(row.says ?? "") },
          JSON.stringify(row),
        );
      else assert.deepEqual(call(), row.gives, JSON.stringify(row));
      assert.deepEqual(heard, row.warns ? [true] : []);
    }
  });
}

test("misuse throws", () => {
  const dictionary = new Dictionary(new Set(["cold", "cord"]));
  assert.throws(() => new Dictionary("cold"), TypeError);
  assert.throws(() => new Dictionary([1]), TypeError);
  assert.throws(() => new Dictionary([], { ignore_accents: true }), TypeError);
  assert.throws(() => dictionary.ladder("a", "b", ["cold"]), TypeError);
  assert.throws(() => dictionary.ladderLength("a"), TypeError);
  assert.throws(() => ladderLength("cat", "cot"), TypeError);
  assert.throws(() => dictionary.get(), TypeError);
  assert.throws(() => dictionary.check(), TypeError);
  assert.throws(() => dictionary.laddersOfLength("cold", "cord"), TypeError);
  assert.throws(() => new Dictionary(), TypeError);
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n])
    assert.throws(() => dictionary.puzzle({ seed }), RangeError);
  assert.throws(() => new Dictionary(["a", "\ud800"]), { code: "ENCODING", position: 2 });
  assert.throws(() => dictionary.ladderLength("a".repeat(1025), "cold"), { code: "LIMIT" });
  assert.throws(() => parseWords("a b\nc d"), /layout: 'firstField'/);
  assert.deepEqual(
    dictionary.puzzle({ seed: 7, length: 2 }),
    dictionary.puzzle({ seed: 7n, length: 2 }),
  );
});

test("untrimmed extra words get a warning", async () => {
  const heard = [];
  for (const extra of [["qold\n"], ["qold", "qord "], []])
    await english({ extra, onWarning: ({ message }) => heard.push(message) });
  assert.equal(heard.length, 1);
  assert.match(heard[0], /most extra words end in/);
});

test("a byte-order mark chooses the encoding", () => {
  assert.deepEqual(
    parseWords(Buffer.from("\ufeffcafé\r\nnan", "utf16le"), { encoding: "latin1" }),
    ["café", "nan"],
  );
});

test("bytes may come from another realm", () => {
  for (const code of ["Uint8Array.of(97)", "Uint8Array.of(97).buffer"])
    assert.deepEqual(parseWords(runInNewContext(code)), ["a"]);
});

test("what the host's tables lack is the right word or an error", () => {
  for (const [encoding, hex, word] of [
    ["euc-kr", "8c63", "똠"],
    ["big5", "8740", "䏰"],
    ["gbk", "fe50", "⺁"],
    ["koi8-u", "ae", "ў"],
  ]) {
    let got;
    try {
      got = parseWords(Buffer.from(`610a${hex}`, "hex"), { encoding })[1];
    } catch ({ code, position, message }) {
      got = code === "ENCODING" && position === 2 && message.includes("UTF-8") && word;
    }
    assert.equal(got, word, encoding);
  }
  assert.deepEqual(parseWords(Buffer.from("b0a1", "hex"), { encoding: "euc-kr" }), ["가"]);
});

test("a listing of any size loses no ladder, and can be closed", async () => {
  const dictionary = await english();
  for (const maxLadders of [125, 126]) {
    const list = () => dictionary.laddersOfLength("cold", "warm", 8, { maxLadders });
    const [listing, closing] = [list(), list()];
    const [first] = listing;
    assert.deepEqual([first, ...listing], [...list()]);
    assert.deepEqual([listing.count, [...listing]], [maxLadders, []]);
    closing.close();
    closing.close();
    assert.throws(() => closing.next(), /closed/);
  }
});

test("a closed dictionary is an error, and its ladders live on", () => {
  const dictionary = new Dictionary(
    Array.from({ length: 256 }, (_, code) => code.toString(2).padStart(8, "0")),
  );
  const ladders = dictionary.allLadders("00000000", "11111111");
  function* closing() {
    yield dictionary.close() ?? "a";
  }
  assert.throws(() => dictionary.ladder("a", "b", { avoid: closing() }), WordladderError);
  dictionary.close();
  assert.throws(() => dictionary.ladderLength("a", "b"), /closed/);
  assert.deepEqual([ladders.count, [...ladders].length], [40320, 40320]);
});

test("memory stays level over a million calls", async () => {
  const dictionary = await english();
  const round = () => {
    for (let i = 0; i < 10_000; i++) {
      for (let j = 0; j < 5; j++) dictionary.ladderLength("cat", j ? "cot" : "côt");
      dictionary.ladder("cat", "cog", { avoid: ["cot"] });
      dictionary.allLadders("cat", "cot");
      dictionary.check(["cat", "cot"]);
      ladderLength("a", "b", ["b"]);
      dictionary.has("é");
    }
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage().external;
  };
  const sizes = Array.from({ length: 11 }, round);
  assert.ok(sizes[10] - sizes[0] < 200_000, `${sizes}`);
});

test("init takes a URL, bytes, a Response or a Module", () => {
  for (const source of [
    "url",
    "url.href",
    "bytes",
    "new Response(bytes)",
    "WebAssembly.compile(bytes)",
  ]) {
    const code = `import { init, ladderLength } from "wordladder";
      const url = new URL(import.meta.resolve("wordladder/wordladder.wasm"));
      const bytes = (await import("node:fs")).readFileSync(url);
      await init(new Response("", { status: 404 })).catch(({ code }) => console.log(code));
      await init(${source});
      console.log(ladderLength("a", "b", ["b"]));`;
    assert.equal(`${execFileSync("node", ["--input-type=module", "-e", code])}`, "IO\n2\n", source);
  }
});

test("a trap retires the instance, and init makes another", async () => {
  const before = new Dictionary(["a"]);
  const trapping = {
    [Symbol.iterator]() {
      throw new WebAssembly.RuntimeError("unreachable");
    },
  };
  assert.throws(() => before.check(trapping), { code: "INTERNAL" });
  await init();
  assert.throws(() => before.has("a"), { code: "INTERNAL" });
  assert.equal(new Dictionary(["a"]).has("a"), true);
});
