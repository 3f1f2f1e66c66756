// A short run of the page in WebKit, Safari's engine, through WebDriver. Run it under xvfb-run.
// SITE holds page/, and MINIBROWSER is the path of WebKitGTK's browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, GAMES, SCREENS } from "./finger.js";
import { origin, server } from "./server.js";

const [ENTER, BACKSPACE, CONTROL] = ["\uE007", "\uE003", "\uE009"];

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

const port = await freePort();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });

async function request(method, path, body) {
  const url = `http://127.0.0.1:${port}${path}`;
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

await eventually(() => request("GET", "/status"));
const options = { binary: process.env.MINIBROWSER, args: ["--automation"] };
const { sessionId } = await request("POST", "/session", {
  capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
});
const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
after(async () => {
  await send("DELETE", "");
  driver.kill();
  server.close();
});

async function onElement(id, method, action, body) {
  const found = await send("POST", "/element", { using: "css selector", value: `#${id}` });
  return send(method, `/element/${Object.values(found)[0]}/${action}`, body);
}

const click = (id) => onElement(id, "POST", "click", {});
const type = (id, text) => onElement(id, "POST", "value", { text });
const shows = (id, pattern) =>
  eventually(async () => assert.match(await onElement(id, "GET", "text"), pattern));

async function solve(begin, end) {
  await click("tab-solve");
  await shows("solve", /Every shortest ladder/);
  for (const id of ["begin", "end"]) await onElement(id, "POST", "clear", {});
  await type("begin", begin);
  await type("end", end + ENTER);
}

test("a game, with a reload in the middle", async () => {
  await send("POST", "/url", { url: `${origin}/page/#medium-day-20270101` });
  await shows("task", /Turn herb into bars/);
  await type("word", `here${ENTER}`);
  await shows("feedback", /1 move so far/);
  await send("POST", "/refresh", {});
  await shows("task", /Turn herb into bars/);
  await click("hint");
  await shows("feedback", /Try “hare”/);
  for (const [word, reply] of [
    ["hare", /2 moves so far/],
    ["bare", /3 moves so far/],
    ["bars", /4 moves: par, with 1 hint/],
  ]) {
    await type("word", word + ENTER);
    await shows("game", reply);
  }
});

test("the last word stays right above the entry, after a reload and a resize", async () => {
  const script = `const [last, entry] = ["#rungs li:last-child", "#typed"].map(
    (selector) => document.querySelector(selector).getBoundingClientRect());
  return [Math.abs(last.bottom - entry.top) <= 2, document.getElementById("rungs").scrollTop > 0];`;
  const isScrolledToEnd = () =>
    eventually(async () =>
      assert.deepEqual(await send("POST", "/execute/sync", { script, args: [] }), [true, true]),
    );
  await send("POST", "/window/rect", { width: 360, height: 640 });
  await send("POST", "/url", { url: `${origin}/page/#medium-day-20261231` });
  await shows("puzzle-name", /31 December/i);
  for (const word of ["sold", "gold", "good"]) {
    await type("word", word + ENTER);
    await shows("feedback", new RegExp(`${word}: `));
  }
  await send("POST", "/refresh", {});
  await isScrolledToEnd();
  await send("POST", "/window/rect", { width: 360, height: 900 });
  await send("POST", "/window/rect", { width: 360, height: 360 });
  await isScrolledToEnd();
  await send("POST", "/window/rect", { width: 800, height: 800 });
});

test("a pair is solved", async () => {
  await solve("cat", "dog");
  await shows("summary", /2 shortest ladders of 3 moves/);
});

test("a list is loaded", async () => {
  const file = join(process.env.SITE, "words.txt");
  writeFileSync(file, "fête\nbête\nbote\n");
  await click("tab-list");
  await type("file", file);
  await shows("list-status", /3 words, .* ready/);
  await solve("bote", "bote");
  await shows("summary", /It is bote/);
  await click("tab-play");
  await shows("task", /Turn (fête into bote|bote into fête)/);
});

test("a table's first word is chosen", async () => {
  const file = join(process.env.SITE, "words.csv");
  writeFileSync(file, "\ufeffparty;fête\nbeast;bête\n", "utf16le");
  await click("tab-list");
  await type("file", file);
  await shows("question", /Tap the first word/);
  await click("columns td:nth-child(2) button");
  await shows("list-status", /2 words, starting with fête, bête/);
});

const run = (script, ...args) =>
  send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
const act = (source) => send("POST", "/actions", { actions: [source] });

/** Each chord is its keys, which go down in order and come up in reverse. */
const press = (...chords) =>
  act({
    type: "key",
    id: "keyboard",
    actions: chords.flatMap((chord) => [
      ...[...chord].map((value) => ({ type: "keyDown", value })),
      ...[...chord].reverse().map((value) => ({ type: "keyUp", value })),
    ]),
  });

test("select-all replaces a word, and Enter plays it with nothing in focus", async () => {
  const hasTyped = (text) =>
    eventually(async () =>
      assert.equal(await run(() => document.getElementById("typed").textContent), text),
    );
  await send("POST", "/url", { url: `${origin}/` });
  await send("POST", "/url", { url: `${origin}/page/#medium-1` });
  await shows("task", /Turn sins into loss/);
  await click("word");
  for (const [keys, shown] of [
    [[BACKSPACE], "sin"],
    [[`${CONTROL}a`, BACKSPACE], ""],
    [[CONTROL + BACKSPACE], ""],
  ]) {
    await press(..."cold", `${CONTROL}a`, ..."sinz", ENTER);
    await eventually(async () =>
      assert.equal(await run(() => document.getElementById("word").selectionEnd), 4),
    );
    await hasTyped("sinz");
    await press(...keys);
    await hasTyped(shown);
  }
  await press(..."bins");
  await click("par");
  await press(ENTER);
  await shows("feedback", /bins: 1 move/);
});

/** The browser's window cannot be as narrow as a phone, so the page is in a frame that can. */
const framed = {
  async load(action, argument) {
    await run(() => {
      window.isLoaded = false;
      document.querySelector("iframe").onload = () => (window.isLoaded = true);
    });
    await run(action, argument);
    await eventually(async () => assert.ok(await run(() => window.isLoaded)));
  },
  open: (hash) => framed.load((hash) => (frames[0].location = `/page/${hash}`), hash),
  reload: () => framed.load(() => frames[0].location.reload()),
  resize: (width, height) =>
    run(
      (size) => void (document.querySelector("iframe").style = size),
      `position: fixed; inset: 0; border: 0; width: ${width}px; height: ${height}px`,
    ),
  // WebKitGTK hands a touch to the page as the mouse events that follow a tap on a phone.
  touch: (x, y) =>
    act({
      type: "pointer",
      id: "finger",
      parameters: { pointerType: "touch" },
      actions: [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ],
    }),
  type: (text) => press(...text.replaceAll("\n", ENTER)),
  run: (script, argument) =>
    run((script, argument) => frames[0].eval(`(${script})`)(argument), `${script}`, argument),
};

for (const screen of SCREENS) {
  for (const [name, job] of Object.entries(GAMES)) {
    test(`${name}, at ${screen.width}`, async () => {
      await send("POST", "/window/rect", { width: 800, height: 800 });
      await send("POST", "/url", { url: `${origin}/` });
      await run(() => void document.body.append(document.createElement("iframe")));
      await job(framed, screen);
    });
  }
}
