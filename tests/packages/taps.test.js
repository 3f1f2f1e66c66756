// That a tap reaches only what it was meant for: second taps, and taps while a list loads.

import assert from "node:assert/strict";
import { CHAIN, picture, shows, solve, upload, visit } from "./browser.js";
import { hasLadder, phone, playAll, sees, TODAY } from "./phone.js";

async function middleOf(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps `first` twice. In between it waits for `effect`, and moves `second` under the finger. */
async function doubleTap(page, first, effect, second) {
  // However slow this machine is, the second tap then counts as quick.
  await page.evaluate(() => (AbortSignal.timeout = () => new AbortController().signal));
  const [x, y] = await middleOf(page, first);
  await page.touchscreen.tap(x, y);
  await effect();
  await page.locator(second).evaluate(
    (control, [x, y]) => {
      control.style.cssText = `position: fixed; left: ${x - 9}px; top: ${y - 9}px; z-index: 9`;
      control.addEventListener("click", () => (window.wasPressed = true));
      addEventListener("click", () => (window.wasTapped = true), { capture: true });
    },
    [x, y],
  );
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(() => window.wasTapped);
  assert.equal(await page.evaluate(() => window.wasPressed), undefined);
}

phone("a second tap after the first move opens no other puzzle", async (page) => {
  await page.fill("#word", TODAY[1]);
  await doubleTap(page, "#add", () => hasLadder(page, TODAY.slice(0, 2)), "#another");
  await page.tap("#another");
  await shows(page, "puzzle-name", "Puzzle");
});

phone("a second tap after Back to English ticks nothing", async (page) => {
  await upload(page, "chain.txt", CHAIN, "7 words");
  const isEnglish = () => shows(page, "list-status", "English list is in use");
  await doubleTap(page, "#use-english", isEnglish, "label:has([name=jamo])");
  assert.equal(await page.isChecked("[name=jamo]"), false);
});

phone("a second tap after Go back opens no menu", async (page) => {
  await upload(page, "chain.txt", CHAIN, "7 words");
  await upload(page, "bad.txt", "a b c\nd e f\n", "Not loaded");
  await doubleTap(page, "#keep-list", () => shows(page, "list-status", "7 words"), "#language");
  assert.equal(await page.locator("#language:focus").count(), 0);
});

phone("a second tap after Earlier days opens no day", async (page) => {
  await page.click("#tab-games");
  const link = "#days li:nth-child(15) a:has-text('easy')";
  await doubleTap(page, "#earlier", () => page.locator(link).waitFor(), link);
  assert.match(page.url(), /#games$/);
});

phone("quick taps on one control all count", async (page) => {
  await playAll(page, TODAY.slice(1, 4));
  await page.evaluate(() => (AbortSignal.timeout = () => new AbortController().signal));
  const [x, y] = await middleOf(page, "#undo");
  for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(x, y);
  await hasLadder(page, [TODAY[0]]);
});

/** The next list does not load until the returned function is called. */
async function holdNextLoad(page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job, ports) {
      if (job.name !== "useFile" || window.release) return post.call(this, job, ports);
      window.release = () => post.call(this, job, ports);
    };
  });
  return async () => {
    // The page says that it is reading at once, but sends the list only after its earlier jobs.
    await page.waitForFunction(() => window.release !== undefined);
    await page.evaluate(() => window.release());
  };
}

for (const [outcome, text, task] of [
  ["loads", "xxx\nxxy\nxyy\nyyy\nyyz\nyzz\n", /Turn [xyz]+ into/],
  ["is refused", "a b c\nd e f\n", /Turn [abc]+ into/],
]) {
  phone(`Play and Solve wait for a list that then ${outcome}`, async (page) => {
    await upload(page, "chain.txt", CHAIN, "7 words");
    await solve(page, "aaa", "abb", "aaa → aab → abb");
    const release = await holdNextLoad(page);
    await upload(page, "slow.txt", text, "Reading");
    for (const [tab, old] of [
      ["solve", "#summary, #begin, #graph"],
      ["play", "#task, #word, #hint, #give-up"],
    ]) {
      await page.click(`#tab-${tab}`);
      await shows(page, `${tab} .wait`, "The word list is loading");
      assert.equal(await page.locator(old).filter({ visible: true }).count(), 0);
      await picture(page, `waiting-${tab}`);
    }
    for (const id of ["#hint", "#yes-give-up"]) await page.locator(id).dispatchEvent("click");
    await release();
    await shows(page, "task", task);
    await page.click("#undo", { force: true });
    await shows(page, "feedback", "nothing to undo");
    await page.click("#tab-games");
    await shows(page, "games-streak", "streak");
    assert.equal(await page.locator("#started li, #finished li").count(), 0);
  });
}

visit("a click that ends the typing of a rule is not lost", "/page/", async (page) => {
  await upload(page, "chain.txt", `my words\n${CHAIN}`, "Warning");
  const release = await holdNextLoad(page);
  await page.fill("[name=rules]", "c=b");
  await page.mouse.move(...(await middleOf(page, "#play-list")));
  await page.mouse.down();
  await shows(page, "list-status", "Reading");
  await page.mouse.up();
  await shows(page, "play .wait", "The word list is loading");
  await release();
  await shows(page, "par", "3 moves");
});

phone("Play on keeps still when the status gets shorter", async (page) => {
  await upload(page, "chain.txt", `${CHAIN}cc1\nmy words\n`, "Warning");
  const top = () => page.locator("#play-list").evaluate((button) => button.offsetTop);
  const before = await top();
  await picture(page, "play-on");
  await page.selectOption("[name=layout]", "firstField", { force: true });
  await shows(page, "list-status", /solve\.$/);
  assert.equal(await top(), before);
  await sees(page, "#play-list");
});

for (const tab of ["play", "solve"]) {
  phone(`a list that is refused while the player is on ${tab} is named there`, async (page) => {
    const release = await holdNextLoad(page);
    await upload(page, "slow.txt", "a b c\nd e f\n", "Reading");
    await page.click(`#tab-${tab}`);
    await shows(page, `${tab} .wait`, "The word list is loading");
    await release();
    await page.locator(`#${tab} .wait:empty`).waitFor({ state: "attached" });
    await sees(page, "#notice", "slow.txt was not loaded, so English stays in use");
    await picture(page, `refused-on-${tab}`);
    await page.click("#tab-list");
    await sees(page, "#list-status", "Not loaded");
    await page.getByText("slow.txt was not loaded").waitFor({ state: "hidden" });
  });
}
