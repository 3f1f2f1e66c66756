// The Play and Games tabs: that no game is lost, on a phone. ROOT is the project's folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { origin, picture, play, rungs, shows, visit } from "./browser.js";
import { hasLadder, phone, PHONE, playAll, setClock, store, stored, TASK, TODAY } from "./phone.js";

async function otherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shows(other, "task", TASK);
  return other;
}

phone("a first visit explains, and a win has a streak and a grid", async (page) => {
  assert.ok(await page.isVisible("#rules"));
  await picture(page, "first-visit");
  await page.tap("#word");
  await page.keyboard.type(TODAY[1].slice(0, 2));
  await shows(page, "typed", TODAY[1].slice(0, 2));
  await page.keyboard.type(TODAY[1].slice(2));
  await page.tap("#add");
  await hasLadder(page, TODAY.slice(0, 2));
  await page.tap("#undo");
  await hasLadder(page, TODAY.slice(0, 1));
  assert.equal(await page.evaluate(() => document.activeElement.id), "word");

  await playAll(page, TODAY.slice(1));
  await shows(page, "outcome", "Solved");
  await shows(page, "streak", "1 day");
  assert.equal(await page.locator("#rungs li:last-child .right").count(), 4);
  const result = await page.textContent("#result");
  assert.match(result, /^.*\n4 moves: par\n((🟩)*⬜*\n){4}http.*#medium-day-20270101$/u);
  await picture(page, "win");

  await page.click("#again");
  await page.locator("#word:focus").waitFor();
  // Scrolling brings it to where Play again was, so a click this soon would count as a double tap.
  await page.press("#give-up", "Enter");
  await page.click("#yes-give-up");
  await shows(page, "solution", "Your score stays");
  await page.reload();
  await shows(page, "streak", "1 day");
  assert.deepEqual(
    [await page.textContent("#result"), await page.isVisible("#rules")],
    [result, false],
  );

  for (const [time, streak] of [
    ["2027-01-02T12:00Z", "1 day"],
    ["2027-01-03T12:00Z", "0 days"],
  ]) {
    await setClock(page, time);
    await page.click("#tab-games");
    await shows(page, "games-streak", streak);
  }
});

phone("Back and a reload return to the game", async (page) => {
  const played = TODAY.slice(0, 3);
  await playAll(page, played.slice(1));
  assert.equal(page.url(), `${origin}/page/#medium-day-20270101`);
  for (const [leave, id, text] of [
    [() => page.goto(`${origin}/page/#hard-day-20270101`), "par", "5 moves"],
    [() => page.click("#another"), "puzzle-name", "Puzzle"],
    [() => page.click("#tab-solve"), "summary", "shortest"],
  ]) {
    await leave();
    await shows(page, id, text);
    await page.goBack();
    await hasLadder(page, played);
  }
  const other = await otherTab(page);
  await other.click("label:has-text('Easy')");
  await shows(other, "par", "3 moves");
  await page.reload();
  await hasLadder(page, played);

  await setClock(page, "2027-01-02T00:30Z");
  await page.reload();
  await shows(page, "notice", "new day");
  await hasLadder(page, played);
  await page.click("label:has-text('Hard')");
  await shows(page, "puzzle-name", "2 January 2027 · hard");
  await page.click("#tab-games");
  await picture(page, "games");
  await page.click("#started a");
  await hasLadder(page, played);
});

phone("a tab left overnight opens the new day's puzzle", async (page) => {
  await setClock(page, "2027-01-02T08:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows(page, "puzzle-name", "2 January 2027");
  await page.click("#tab-games");
  await page.click("#days li:nth-child(3) a:has-text('easy')");
  await shows(page, "puzzle-name", "31 December 2026 · easy");
});

phone("the buttons stay put, and the goal and a refusal stay in sight", async (page) => {
  await page.goto(`${origin}/page/#medium-1`);
  await shows(page, "task", "Turn sins into loss");
  await playAll(page, ["bins"]);
  const spot = await page.locator("#undo").boundingBox();
  await playAll(page, ["fins", "pins", "tins", "wins", "wits", "bits", "fits"]);
  await play(page, "zzzz", "changes 4 letters");
  for (const id of ["word", "goal", "feedback", "undo"]) {
    const { y, height } = await page.locator(`#${id}`).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, id);
  }
  await picture(page, "long-game");
  for (const word of ["bits", "wits", "wins", "tins", "pins", "fins", "bins", "sins"]) {
    await page.touchscreen.tap(spot.x + spot.width / 2, spot.y + spot.height / 2);
    await shows(page, "feedback", `Back to “${word}”`);
  }
});

phone("a move in an older tab erases no result", async (page) => {
  const other = await otherTab(page);
  await other.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await other.reload();
  await shows(other, "task", TASK);
  await playAll(page, TODAY.slice(1));
  await shows(page, "outcome", "Solved");
  const saved = await stored(page);
  await play(other, TODAY[1], "Solved");
  assert.equal(await stored(page), saved);
});

phone("a hint is charged once, and Undo clears it", async (page) => {
  await playAll(page, [TODAY[1]]);
  for (let time = 0; time < 2; time++) {
    await page.reload();
    await page.click("#hint");
    await shows(page, "feedback", "Try");
  }
  await page.click("#undo");
  await hasLadder(page, [TODAY[0]]);
  assert.equal(await page.inputValue("#word"), "");
  await playAll(page, TODAY.slice(1));
  await shows(page, "score", "with 1 hint");
});

visit(
  "a hint uses common words, and says how far back to go",
  "/page/#easy-day-20261020",
  async (page) => {
    await shows(page, "task", "Turn pork into neck");
    await playAll(page, ["cork", "corn"]);
    for (const advice of [
      "Undo 2 moves, back to “pork”",
      "Undo 1 move, back to “pork”",
      "Try “perk”",
    ]) {
      await page.click("#hint");
      await shows(page, "feedback", advice);
      if (advice.startsWith("Undo")) await page.click("#undo");
    }
    await playAll(page, ["perk", "peck", "neck"]);
    await shows(page, "score", "with 2 hints");
  },
);

phone("Enter while composing plays nothing", async (page) => {
  const keyboard = await page.context().newCDPSession(page);
  await page.focus("#word");
  await keyboard.send("Input.imeSetComposition", {
    text: TODAY[1],
    selectionStart: 4,
    selectionEnd: 4,
  });
  await page.keyboard.press("Enter");
  await keyboard.send("Input.insertText", { text: TODAY[1] });
  await shows(page, "typed", TODAY[1]);
  assert.deepEqual(await rungs(page), [TODAY[0]]);
  await page.keyboard.press("Enter");
  await hasLadder(page, TODAY.slice(0, 2));
});

phone("games saved by 593f8ea open whole, before and after a new save", async (page) => {
  const saved = readFileSync(`${process.env.ROOT}/tests/packages/saved-version-1.json`, "utf8");
  await store(page, saved, "#medium-day-20270101");
  await playAll(page, [TODAY[1]]);
  const { games } = JSON.parse(saved);
  for (const [hash, id, text] of [
    ["#medium-1", "score", "4 moves: par, with 1 hint"],
    ["#easy-20270101", "score", "Gave up"],
    ["#hard-20270101", "par", "5 moves"],
  ]) {
    await page.goto(`${origin}/page/${hash}`);
    await shows(page, id, text);
    await hasLadder(page, games[hash].played);
    assert.deepEqual(JSON.parse(await stored(page)).games[hash], games[hash]);
  }
  await page.click("#tab-games");
  await shows(page, "finished", "Puzzle 1 · mediumsolved");
  await shows(page, "started", "1 January 2027 · hard");
});

phone("a save from a newer version is not overwritten", async (page) => {
  await store(page, '{"version":99}');
  await shows(page, "notice", "newer version");
  await playAll(page, TODAY.slice(1, 3));
  await page.click("label:has-text('Easy')");
  await shows(page, "par", "3 moves");
  assert.equal(await stored(page), '{"version":99}');
});

for (const part of ["*.wasm", "words-2*", "worker*"]) {
  phone(`if ${part} cannot be fetched, the player can try again`, async (page) => {
    await page.context().route(`**/${part}`, (route) => route.abort());
    await page.reload();
    await shows(page, "offline", "could not be loaded");
    await page.click("#tab-solve");
    await shows(page, "summary", "Try again");
    await page.context().unrouteAll();
    await page.click("#retry");
    await shows(page, "summary", "shortest ladder");
  });
}
