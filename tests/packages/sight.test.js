// That what the player needs is in sight on a small phone.

import assert from "node:assert/strict";
import { origin, picture, shows } from "./browser.js";
import { phone, playAll, sees } from "./phone.js";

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
