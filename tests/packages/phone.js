// What the tests of games on a phone share.

import assert from "node:assert/strict";
import { origin, rungs, shows, visit } from "./browser.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The medium puzzle of 1 January 2027, which must never change. */
export const TODAY = ["herb", "here", "hare", "bare", "bars"];
export const TASK = `Turn ${TODAY[0]} into ${TODAY[4]}`;

export const phone = (name, job, options = PHONE) =>
  visit(
    name,
    "/page/",
    async (page) => {
      await shows(page, "task", TASK);
      await job(page);
    },
    options,
  );
export const stored = (page) => page.evaluate(() => localStorage.getItem("wordladder"));
export const setClock = (page, time) => page.context().clock.setFixedTime(new Date(time));

export async function playAll(page, words) {
  for (const word of words) {
    await page.fill("#word", word);
    await page.press("#word", "Enter");
    await page.locator("#rungs li:last-child", { hasText: word }).waitFor();
  }
}

export async function hasLadder(page, words) {
  await page.locator("#rungs li:last-child", { hasText: words.at(-1) }).waitFor();
  assert.deepEqual(await rungs(page), words);
}

export async function store(page, text, hash = "") {
  await page.evaluate((text) => localStorage.setItem("wordladder", text), text);
  await page.goto("about:blank");
  await page.goto(`${origin}/page/${hash}`);
}

export const games = async (page) => JSON.parse(await stored(page))?.games ?? {};
export const wake = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

export async function isOnScreen(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y >= -1 && y + height <= page.viewportSize().height + 1, `${selector} is at ${y}`);
}

/** Waits until the middle of it is on the screen, with nothing over it and nothing clipping it. */
export async function sees(page, selector, text = "") {
  const found = page.locator(selector, { hasText: text });
  await found.waitFor({ timeout: 20_000 });
  await page.waitForFunction(
    (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    },
    await found.elementHandle(),
    { timeout: 10_000 },
  );
}

/** At the coordinates of the first match, so that it reaches only what a finger would. */
export async function touch(page, selector) {
  const target = page.locator(selector).first();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}
