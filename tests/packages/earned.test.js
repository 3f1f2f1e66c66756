// That a player keeps what they have earned, and can see it. ROOT is the project's folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { clipboard, origin, picture, shows } from "./browser.js";
import {
  games,
  hasLadder,
  isOnScreen,
  phone,
  PHONE,
  playAll,
  sees,
  setClock,
  store,
  stored,
  TASK,
  TODAY,
  wake,
} from "./phone.js";

const TALLER = { ...PHONE, viewport: { width: 390, height: 664 } };

phone("the question before giving up closes when its game is left", async (page) => {
  for (const leave of [
    () => page.goBack(),
    () => page.goto(`${origin}/page/#games`),
    () => setClock(page, "2027-01-02T08:00Z").then(() => wake(page)),
  ]) {
    await page.goto(`${origin}/page/#hard-no-1`);
    await shows(page, "par", "5 moves");
    await page.goto(`${origin}/page/#medium-day-20270101`);
    await shows(page, "task", TASK);
    await page.click("#give-up");
    await page.locator("#sure[open]").waitFor();
    await leave();
    await page.locator("#sure:not([open])").waitFor({ state: "attached" });
    await page.click("#tab-play");
  }
  assert.deepEqual(await games(page), {});
});

phone("a game begun before midnight counts if it is finished the next day", async (page) => {
  await playAll(page, [TODAY[1]]);
  await setClock(page, "2027-01-02T00:01Z");
  await store(page, await stored(page), "#medium-day-20270101");
  await playAll(page, TODAY.slice(2));
  await shows(page, "streak", /^Daily streak: 1 day/);
  await page.click("#tab-games");
  await shows(page, "streak-rule", "finish it the next day");
  await shows(page, "games-streak", "1 day");
  assert.equal(await page.locator("#days a.solved").count(), 1);
});

phone("tomorrow's puzzle counts when tomorrow comes", async (page) => {
  await setClock(page, "2026-12-31T22:00Z");
  await store(page, '{"version":3,"level":"easy","games":{}}', "#medium-day-20270101");
  await playAll(page, TODAY.slice(1));
  await setClock(page, "2027-01-01T12:00Z");
  await page.click("#tab-games");
  await shows(page, "games-streak", "1 day");
});

for (const [begun, solved] of [
  ["2027-01-02", "2027-01-02"],
  ["2027-01-01", "2027-01-03"],
]) {
  phone(`a win begun on ${begun} and ended on ${solved} is late`, async (page) => {
    await setClock(page, `${begun}T12:00Z`);
    await store(page, '{"version":3,"level":"easy","games":{}}', "#medium-day-20270101");
    await playAll(page, [TODAY[1]]);
    await setClock(page, `${solved}T12:00Z`);
    await playAll(page, TODAY.slice(2));
    await sees(page, "#streak", "It was solved late, so it adds no day. Daily streak: 0 days.");
    await picture(page, "late-result");
    await page.click("#tab-games");
    await shows(page, "days", "solved late");
    await shows(page, "games-streak", "0 days");
    assert.equal(await page.locator("#days a.solved").count(), 0);
    await picture(page, "late");
  });
}

phone("yesterday's bookmark says so, with today's puzzle one tap away", async (page) => {
  await playAll(page, TODAY.slice(1));
  await setClock(page, "2027-01-02T09:00Z");
  await store(page, await stored(page), "#medium-day-20270101");
  await shows(page, "notice", "not today’s puzzle");
  await isOnScreen(page, "#notice button");
  await picture(page, "bookmark");
  await page.tap("#notice button");
  await shows(page, "puzzle-name", "2 January 2027");
  await page.locator("#notice:empty").waitFor({ state: "attached" });
});

phone("the second tap on a day in Games presses nothing", async (page) => {
  await page.click("#got-it");
  const hint = await page.locator("#hint").boundingBox();
  await page.click("#tab-games");
  // Puts today's link where Hint is about to be.
  await page
    .locator("#days a:has-text('medium')")
    .first()
    .evaluate((link, { x, y }) => {
      link.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; width: 90px; z-index: 1`;
    }, hint);
  // However slow this machine is, the second tap then counts as part of a double tap.
  await page.evaluate(() => (AbortSignal.timeout = () => new AbortController().signal));
  await page.touchscreen.tap(hint.x + 20, hint.y + 20);
  await page.locator("#hint").waitFor();
  await page.touchscreen.tap(hint.x + 20, hint.y + 20);
  await playAll(page, TODAY.slice(1));
  assert.equal(await page.textContent("#score"), "4 moves: par");
});

phone("a friend's link leaves the player's level alone", async (page) => {
  await page.goto(`${origin}/page/#hard-no-7`);
  await shows(page, "par", "5 moves");
  await page.click("#got-it");
  await page.click("#hint");
  await shows(page, "feedback", "Try");
  await page.waitForFunction(() => localStorage.wordladder.includes("hard-no-7"));
  assert.equal(JSON.parse(await stored(page)).level, "medium");
});

phone("a replay leaves the win and its result within reach", async (page) => {
  await playAll(page, TODAY.slice(1));
  await shows(page, "outcome", "Solved, perfectly!");
  await page.click("#again");
  await hasLadder(page, TODAY.slice(0, 1));
  await page.click("#copy");
  await shows(page, "feedback", "copied");
  assert.match(await clipboard(page), /4 moves: par/);
  await picture(page, "replay");
  await page.click("#give-up");
  await page.click("#yes-give-up");
  await hasLadder(page, TODAY);
  assert.equal(await page.textContent("#score"), "4 moves: par");
});

phone("games saved by f9eeeb1 open whole, before and after a new save", async (page) => {
  const saved = readFileSync(`${process.env.ROOT}/tests/packages/saved-version-2.json`, "utf8");
  const { games: old, level } = JSON.parse(saved);
  await store(page, saved, "#easy-no-9");
  await page.click("#hint");
  await page.waitForFunction(() => JSON.parse(localStorage.wordladder).version === 3);
  for (const [hash, game] of Object.entries(old)) {
    await page.goto(`${origin}/page/${hash}`);
    await hasLadder(page, (game.again ?? game).played);
    assert.deepEqual((await games(page))[hash], game);
  }
  await page.goto(`${origin}/page/#medium-day-20270101`);
  await shows(page, "result", "4 moves: par, with 1 hint");
  await page.click("#tab-games");
  await shows(page, "games-streak", "1 day");
  assert.equal(JSON.parse(await stored(page)).level, level);
});

phone(
  "a first visitor sees a refusal, keeps the word, and sees Copy result",
  async (page) => {
    await page.keyboard.type("herz");
    await page.keyboard.press("Enter");
    await shows(page, "feedback", "not in the word list");
    await page.waitForFunction(() => scrollY > 0);
    await isOnScreen(page, "#feedback");
    await isOnScreen(page, "#typed");
    assert.equal(await page.inputValue("#word"), "herz");
    await picture(page, "refusal");

    await page.fill("#word", "x".repeat(200));
    await shows(page, "typed", "xxxx…");
    assert.equal(await page.locator("#typed .tile").count(), 5);
    await picture(page, "paste");

    await playAll(page, TODAY.slice(1));
    await page.locator("#score:focus").waitFor();
    await isOnScreen(page, "#copy");
    await isOnScreen(page, "#outcome");
    await picture(page, "copy-in-sight");
  },
  TALLER,
);

phone("Tab reaches Got it, and a hinted win is not perfect", async (page) => {
  await page.focus("#hint");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "got-it");
  await page.keyboard.press("Enter");
  assert.equal(await page.isVisible("#rules"), false);
  await page.click("#hint");
  await shows(page, "feedback", "Try");
  await playAll(page, TODAY.slice(1));
  await shows(page, "score", "with 1 hint");
  assert.equal(await page.textContent("#outcome"), "Solved!");
});

phone("games saved by 87de948 open whole, and keep their streak", async (page) => {
  const saved = readFileSync(`${process.env.ROOT}/tests/packages/saved-version-3.json`, "utf8");
  const { games: old, level } = JSON.parse(saved);
  await setClock(page, "2027-01-03T12:00Z");
  await store(page, saved);
  await shows(page, "puzzle-name", `3 January 2027 · ${level}`);
  assert.equal(await page.isVisible("#rules"), false);
  for (const [hash, game] of Object.entries(old)) {
    await page.goto(`${origin}/page/${hash}`);
    await hasLadder(page, (game.again ?? game).played);
  }
  assert.deepEqual(await games(page), old);
  await page.click("#tab-games");
  await shows(page, "games-streak", "Daily streak: 2 days");
});

phone("typing replaces a hint", async (page) => {
  for (const word of TODAY.slice(1, 3)) {
    await page.tap("#hint");
    await shows(page, "feedback", `Try “${word}”`);
    // A phone's player taps the tiles to bring up the keyboard.
    if (word === TODAY[2]) await page.tap("#word");
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
    await shows(page, "feedback", `${word}:`);
  }
});

phone("what cannot be copied is shown by its button", async (page) => {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await playAll(page, TODAY.slice(1));
  for (const [button, text] of [
    ["#copy", "4 moves: par"],
    ["#link", "#medium-day-20270101"],
  ]) {
    // The second button scrolls to where the first was, so two clicks would be a double tap.
    await page.press(button, "Enter");
    await page.locator(`.buttons:has(${button}) + #by-hand`, { hasText: text }).waitFor();
    await isOnScreen(page, "#by-hand");
    await isOnScreen(page, button);
    await picture(page, `refused-${button.slice(1)}`);
  }
});

phone(
  "a long ladder says how many words are out of sight",
  async (page) => {
    await page.goto(`${origin}/page/#medium-1`);
    await shows(page, "task", "Turn sins into loss");
    await playAll(page, ["bins"]);
    assert.equal(await page.textContent("#earlier-words"), "");
    await playAll(page, ["fins", "pins", "tins", "wins", "wits", "bits"]);
    await shows(page, "earlier-words", "↑ 5 more");
    await picture(page, "scrolls");
    await page.locator("#rungs").evaluate((list) => (list.scrollTop = 0));
    await page.locator("#earlier-words:empty").waitFor({ state: "attached" });
  },
  { ...PHONE, viewport: { width: 390, height: 720 } },
);

phone("after a refusal, a letter starts a new word and Backspace takes off one", async (page) => {
  const refuse = async (word) => {
    await page.keyboard.type(`${word}\n`);
    await sees(page, "#feedback", `“${word}”`);
    await shows(page, "typed", word);
  };
  await refuse("hxrb");
  await page.keyboard.type("here\n");
  await hasLadder(page, TODAY.slice(0, 2));

  await refuse("harx");
  await page.keyboard.press("Backspace");
  await shows(page, "typed", /^har$/);
  await page.keyboard.type("e\n");
  await hasLadder(page, TODAY.slice(0, 3));

  // A phone's player taps the tiles, and their keyboard composes the word.
  await refuse("bxre");
  await page.tap("#word");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "b", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "bare" });
  await shows(page, "typed", /^bare$/);
});

phone("Play again leaves no word of copying on the new board", async (page) => {
  await playAll(page, TODAY.slice(1));
  await page.press("#copy", "Enter");
  await shows(page, "feedback", "Result copied.");
  await page.press("#again", "Enter");
  await hasLadder(page, [TODAY[0]]);
  assert.doesNotMatch(await page.innerText("#play"), /copied/);
});
