// A link opens the same puzzle in every release, so nothing in this table may ever change.

import assert from "node:assert/strict";
import { origin, shows, visit } from "./browser.js";

const LINKS = [
  ["#medium-1", "sins into loss"],
  ["#hard-2", "four into bond"],
  ["#easy-20270101", "film into dull"],
  ["#medium-20270101", "shoe into char"],
  ["#hard-20270101", "slip into sung"],
  ["#easy-day-20261020", "pork into neck"],
  ["#easy-day-20270102", "neat into feel"],
  ["#medium-day-20261231", "sole into goof"],
  ["#medium-day-20270101", "herb into bars"],
  ["#hard-day-20270101", "heir into skid"],
  ["#easy-no-1", "toys into zips"],
  ["#easy-no-9", "beak into meet"],
  ["#medium-no-1", "sins into loss"],
  ["#hard-no-1", "pony into toad"],
  ["#hard-no-7", "skin into same"],
  ["#hard-no-42", "tram into tops"],
];

visit("every kind of link opens its own puzzle, and stays in the address", "/", async (page) => {
  for (const [link, ends] of LINKS) {
    await page.goto("about:blank");
    await page.goto(`${origin}/page/${link}`);
    await shows(page, "task", `Turn ${ends}`);
    assert.equal(page.url(), `${origin}/page/${link}`);
  }
});

visit("a link to a tab opens that tab", "/", async (page) => {
  for (const tab of ["play", "solve", "list", "games"]) {
    await page.goto("about:blank");
    await page.goto(`${origin}/page/#${tab}`);
    await page.locator(`#tab-${tab}[aria-selected=true]`).waitFor();
    assert.ok(await page.isVisible(`section#${tab}`));
  }
});
