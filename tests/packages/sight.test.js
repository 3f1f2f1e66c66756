// That what the player needs is in sight on a small phone.

import assert from "node:assert/strict";
import { origin, picture, play, shows, upload } from "./browser.js";
import { phone, playAll, sees, setClock, touch } from "./phone.js";

async function isRightAboveEntry(page, word) {
  await page.locator("#rungs li:last-child", { hasText: word }).waitFor();
  await sees(page, "#rungs li:last-child");
  const [last, entry] = await Promise.all(
    ["#rungs li:last-child", "#typed"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(Math.abs(last.y + last.height - entry.y) <= 2, `${last.y} and ${entry.y}`);
}

phone("the last word stays right above the entry", async (page) => {
  await page.goto(`${origin}/page/#medium-day-20261231`);
  await shows(page, "puzzle-name", "31 December");
  await playAll(page, ["sold", "gold", "good"]);
  await page.reload();
  await isRightAboveEntry(page, "good");
  await picture(page, "last-word");
  // The keyboard closes on a taller phone, and then opens.
  for (const height of [800, 360]) {
    await page.setViewportSize({ width: 360, height });
    await page.locator("#word").evaluate((entry) => entry.scrollIntoView({ block: "center" }));
    await isRightAboveEntry(page, "good");
  }
  await picture(page, "keyboard");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.click("#tab-solve");
  await page.click("#tab-play");
  await isRightAboveEntry(page, "good");
});

phone(
  "How to play brings open rules into view, and closes those that are in view",
  async (page) => {
    await sees(page, "#rules");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok((await page.locator("#rules").boundingBox()).y < 0);
    await page.tap("#how");
    await sees(page, "#rules");
    await page.setViewportSize({ width: 360, height: 1200 });
    await page.press("#how", "Enter");
    await page.locator("#rules").waitFor({ state: "hidden" });
  },
);

phone("the message after a move on a right-to-left list is in order", async (page) => {
  await upload(page, "he.txt", "אב\nאג\nדג\n", /3 words, .* ready/);
  await page.click("#play-list");
  await play(page, "אג", "1 move so far");
  const lefts = await page.locator("#feedback").evaluate((message) => {
    const texts = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    const [range, lefts] = [new Range(), {}];
    while (texts.nextNode()) {
      [...texts.currentNode.data].forEach((letter, at) => {
        range.setStart(texts.currentNode, at);
        range.setEnd(texts.currentNode, at + 1);
        lefts[letter] = range.getBoundingClientRect().left;
      });
    }
    return [..."גא:1m"].map((letter) => lefts[letter]);
  });
  assert.deepEqual(
    lefts,
    lefts.toSorted((a, b) => a - b),
  );
  await picture(page, "hebrew-move");
});

for (const [width, height] of [
  [320, 400],
  [568, 200],
]) {
  phone(`arriving at a game shows its last word, at ${width} by ${height}`, async (page) => {
    const toFoot = () => page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const arrives = (word) => sees(page, "#rungs li:last-child", word);
    await page.setViewportSize({ width, height });
    await playAll(page, ["here"]);
    await page.goto(`${origin}/page/#medium-day-20261231`);
    await shows(page, "puzzle-name", "31 December");
    await playAll(page, ["sold", "gold"]);

    // The banner is the same on both days, so it scrolls nothing.
    await toFoot();
    await page.evaluate(() => (location.hash = "#medium-day-20261230"));
    await shows(page, "puzzle-name", "30 December");
    await arrives("");
    await page.goBack();
    await arrives("gold");

    await touch(page, "#tab-games");
    await page.locator("#days a").first().waitFor();
    await page.evaluate(() => document.getElementById("days").scrollIntoView());
    await touch(page, "#days a[href='#medium-day-20270101']");
    await arrives("here");
    await picture(page, `arrival-${width}`);
    await page.goBack();
    await sees(page, "#days li:first-child");
    await toFoot();
    await page.goForward();
    await arrives("here");

    await toFoot();
    await page.goto("about:blank");
    await page.goBack();
    await arrives("here");
  });
}

phone("Today's puzzle is offered on any other puzzle, and after midnight", async (page) => {
  assert.equal(await page.isVisible("#today"), false);
  await touch(page, "#another");
  await shows(page, "puzzle-name", /^Puzzle/);
  await page.press("#today", "Enter");
  await shows(page, "puzzle-name", "1 January");
  assert.equal(await page.isVisible("#today"), false);
  await setClock(page, "2027-01-02T00:00:01Z");
  await page.locator("#today").waitFor();
  await shows(page, "puzzle-name", "1 January");
  await page.press("#today", "Enter");
  await shows(page, "puzzle-name", "2 January");
  assert.equal(await page.isVisible("#today"), false);
});
