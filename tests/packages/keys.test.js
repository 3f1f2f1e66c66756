// That the habits of a keyboard work on the row of tiles.

import assert from "node:assert/strict";
import { picture, rungs, shows, visit } from "./browser.js";
import { eventually } from "./finger.js";
import { hasLadder, TASK } from "./phone.js";

const desktop = (name, job) =>
  visit(name, "/page/", async (page) => {
    await shows(page, "task", TASK);
    await job(page);
  });
const hasTyped = (page, text) =>
  eventually(async () => assert.equal(await page.textContent("#typed"), text));
const clickBackground = (page) => page.mouse.click(5, 300);

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 20 });
}

async function refuse(page) {
  await page.keyboard.type("herz\n");
  // Enter empties the box. The message and the tiles may still be those of the last refusal.
  await eventually(async () => assert.equal(await page.inputValue("#word"), "herz"));
  await hasTyped(page, "herz");
}

desktop("what follows select-all replaces the word", async (page) => {
  await page.evaluate(() => navigator.clipboard.writeText("hare"));
  for (const [keys, shown] of [
    ["Control+a r i m s", "rims"],
    ["Control+a Control+v", "hare"],
    ["Control+a Backspace", ""],
    ["Control+a Delete", ""],
    ["Shift+Home h", "h"],
    ["Control+a ArrowLeft d", "cold"],
    ["Tab Shift+Tab d", "cold"],
  ]) {
    await page.keyboard.type("col");
    await hasTyped(page, "col");
    await press(page, keys);
    await hasTyped(page, shown);
    await press(page, "Control+Backspace");
    await hasTyped(page, "");
  }
});

desktop("a selected word is tinted, until a click on the board", async (page) => {
  const tint = () => page.$eval("#typed .tile", (tile) => getComputedStyle(tile).backgroundColor);
  await page.keyboard.type("her");
  await hasTyped(page, "her");
  const usual = await tint();
  await press(page, "Control+a");
  await eventually(async () => assert.notEqual(await tint(), usual));
  await picture(page, "selected");
  const { x, y } = await page.locator("#goal .tile").first().boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await eventually(async () => assert.equal(await tint(), usual));
  await press(page, "e");
  await hasTyped(page, "here");
});

desktop("a refused word can be cleared, and a plain Backspace mends it", async (page) => {
  for (const hasFocus of [true, false]) {
    for (const [keys, shown] of [
      ["Control+a Backspace", ""],
      ["Meta+a Backspace", ""],
      ["Control+Backspace", ""],
      ["Control+c Backspace", "her"],
      ["Backspace", "her"],
    ]) {
      await refuse(page);
      if (!hasFocus) await clickBackground(page);
      await press(page, keys);
      await hasTyped(page, shown);
      await press(page, "Control+a Delete");
      await hasTyped(page, "");
    }
  }
});

desktop("a letter replaces a refused word, even after select-all and a click", async (page) => {
  await refuse(page);
  await press(page, "Control+a");
  await page.click("#word");
  await press(page, "h");
  await hasTyped(page, "h");
});

desktop("select-all knows its key on a Russian keyboard", async (page) => {
  await refuse(page);
  const keyboard = await page.context().newCDPSession(page);
  const key = { key: "ф", code: "KeyA", windowsVirtualKeyCode: 65, modifiers: 2 };
  for (const type of ["rawKeyDown", "keyUp"]) {
    await keyboard.send("Input.dispatchKeyEvent", { type, ...key });
  }
  await press(page, "Backspace");
  await hasTyped(page, "");
});

desktop("Enter plays the word when nothing else has the focus", async (page) => {
  await page.keyboard.type("here");
  await clickBackground(page);
  await press(page, "Enter");
  await hasLadder(page, ["herb", "here"]);

  await page.keyboard.type("hare");
  await page.click("#tab-solve");
  await clickBackground(page);
  await press(page, "Enter");
  await page.click("#tab-play");
  await hasTyped(page, "");
  await page.keyboard.type("hare");
  await page.click("#give-up");
  await clickBackground(page);
  await press(page, "Enter Escape");
  await page.locator("#sure").waitFor({ state: "hidden" });
  assert.deepEqual(await rungs(page), ["herb", "here"]);
  await page.press("#undo", "Enter");
  await shows(page, "feedback", "Back to “herb”");
});

desktop("a right click on a tile opens the text box's own menu", async (page) => {
  await page.evaluate(() => (oncontextmenu = ({ target }) => void (document.title = target.id)));
  const { x, y } = await page.locator("#typed .tile").first().boundingBox();
  await page.mouse.click(x + 10, y + 10, { button: "right" });
  assert.equal(await page.title(), "word");
});
