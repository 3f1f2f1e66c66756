// The streak and the banner around midnight. Each test starts at 23:30 on 1 January 2027.

import assert from "node:assert/strict";
import { origin, picture, shows } from "./browser.js";
import {
  hasLadder,
  isOnScreen,
  phone,
  playAll,
  sees,
  setClock,
  store,
  stored,
  TODAY,
  wake,
} from "./phone.js";

const AFTER_MIDNIGHT = "2027-01-02T00:05Z";
const won = (day) => [
  `#easy-day-${day}`,
  { played: ["word"], hints: 0, gaveUp: false, solvedOn: day },
];
const TWO_WINS = JSON.stringify({
  version: 3,
  level: "medium",
  games: Object.fromEntries([20261230, 20261231].map(won)),
});

async function comeBack(page, time, hash = "") {
  await page.goto("about:blank");
  await setClock(page, time);
  await page.goto(`${origin}/page/${hash}`);
}

for (const [tab, offer] of [
  ["", "notice"],
  ["#games", "games-streak"],
]) {
  phone(`yesterday's game is offered in #${offer}, to keep the streak`, async (page) => {
    await store(page, TWO_WINS);
    await playAll(page, [TODAY[1]]);
    await comeBack(page, AFTER_MIDNIGHT, tab);
    await shows(page, offer, "Finish yesterday’s puzzle to keep your streak, and make it 3 days");
    assert.doesNotMatch(await page.innerText("main"), /0 days/);
    await picture(page, `keep-${offer}`);
    await page.locator(`#${offer} :is(a, button)`).tap();
    await hasLadder(page, TODAY.slice(0, 2));
    await shows(page, "notice", "Finish this one to keep your streak");
    await playAll(page, TODAY.slice(2));
    await shows(page, "streak", "Daily streak: 3 days");
  });
}

phone("nothing is offered once the streak cannot be kept", async (page) => {
  await store(page, TWO_WINS);
  await playAll(page, [TODAY[1]]);
  await comeBack(page, "2027-01-03T00:05Z", "#games");
  await shows(page, "games-streak", "Daily streak: 0 days");

  await comeBack(page, AFTER_MIDNIGHT, "#medium-day-20270101");
  await page.click("#give-up");
  await page.click("#yes-give-up");
  await shows(page, "streak", "Daily streak: 0 days");
});

phone("a game is begun when it is first shown", async (page) => {
  await comeBack(page, AFTER_MIDNIGHT, "#games");
  await page.click("#days li:nth-child(2) a:has-text('medium')");
  await playAll(page, TODAY.slice(1));
  await shows(page, "streak", "Daily streak: 1 day");
  await page.click("#tab-games");
  await page.locator("#days a.solved").waitFor();
});

phone("a game that stayed behind another tab was not begun", async (page) => {
  await store(page, TWO_WINS, "#solve");
  await shows(page, "summary", "shortest");
  await comeBack(page, AFTER_MIDNIGHT, "#medium-day-20270101");
  await playAll(page, TODAY.slice(1));
  await shows(page, "streak", "Daily streak: 0 days");
});

phone("a look neither dismisses the rules nor writes over a damaged save", async (page) => {
  await page.reload();
  await hasLadder(page, [TODAY[0]]);
  assert.ok(await page.isVisible("#rules"));
  await store(page, '{"version":3,"level":"medium","games":{"#easy-no-1":7}}');
  await shows(page, "notice", "could not be read");
  assert.match(await stored(page), /"#easy-no-1":7/);
});

phone("a win just after midnight stays until the player leaves it", async (page) => {
  await playAll(page, [TODAY[1]]);
  await setClock(page, "2027-01-02T00:01Z");
  await wake(page);
  await shows(page, "notice", "You can still finish this one");
  await playAll(page, TODAY.slice(2));
  for (const interrupt of [wake, (page) => page.reload()]) {
    await interrupt(page);
    // This waits its turn, and so comes after any move to the new day.
    await page.click("#again");
    await hasLadder(page, [TODAY[0]]);
    await page.click("#give-up");
    await page.click("#yes-give-up");
    await hasLadder(page, TODAY);
    assert.equal(await page.textContent("#notice"), "This is not today’s puzzle.Play today’s");
  }
  await page.locator("#notice button").scrollIntoViewIfNeeded();
  await isOnScreen(page, "#notice button");
  await setClock(page, "2027-01-03T08:00Z");
  await wake(page);
  await shows(page, "puzzle-name", "3 January 2027");
});

phone("tomorrow's puzzle, solved early, is in Games", async (page) => {
  await comeBack(page, "2026-12-31T22:00Z", "#medium-day-20270101");
  await playAll(page, TODAY.slice(1));
  await page.click("#tab-games");
  await shows(page, "finished", "1 January 2027 · mediumsolved");
});

phone("Games follows the date while a game is half played", async (page) => {
  await store(page, TWO_WINS);
  await playAll(page, [TODAY[1]]);
  await page.click("#tab-games");
  await sees(page, "#games-streak", "Daily streak: 2 days");
  await setClock(page, "2027-01-05T08:00Z");
  await wake(page);
  await sees(page, "#games-streak", "Daily streak: 0 days");
  await sees(page, "#days li:first-child", "5 Jan 2027");
});

phone("the banner stops promising a streak that has gone", async (page) => {
  await store(page, TWO_WINS);
  await playAll(page, [TODAY[1]]);
  await comeBack(page, AFTER_MIDNIGHT);
  await page.tap("#notice button");
  await sees(page, "#notice", "Finish this one to keep your streak");
  await setClock(page, "2027-01-03T08:00Z");
  await wake(page);
  await sees(page, "#notice", /^This is not today’s puzzle/);
});

phone("tomorrow's link becomes today's puzzle, and then yesterday's", async (page) => {
  await comeBack(page, "2026-12-31T22:00Z", "#medium-day-20270101");
  await sees(page, "#notice", "not today’s");
  await setClock(page, "2027-01-01T08:00Z");
  await wake(page);
  await page.getByText("not today’s").waitFor({ state: "hidden" });
  await setClock(page, "2027-01-02T08:00Z");
  await wake(page);
  await sees(page, "#puzzle-name", "2 January 2027");
});

phone("the result of a numbered puzzle gives today's streak", async (page) => {
  await store(page, TWO_WINS, "#easy-no-1");
  await page.click("#give-up");
  await page.click("#yes-give-up");
  await sees(page, "#streak", "2 days");
  await setClock(page, "2027-01-05T08:00Z");
  await wake(page);
  await page.getByText("2 days").waitFor({ state: "hidden" });
});

phone("Games in a second tab sees a win in the first", async (page) => {
  const second = await page.context().newPage();
  await second.goto(`${origin}/page/#games`);
  await sees(second, "#games-streak", "0 days");
  await playAll(page, TODAY.slice(1));
  await sees(second, "#games-streak", "1 day");
  await sees(second, "#days a.solved");
});

phone("the click that wakes the page is not lost", async (page) => {
  await page.click("#tab-games");
  await page.hover("#days li:nth-child(2) a:has-text('easy')");
  await page.mouse.down();
  // The redraw is queued, so this shows when it is over.
  await page.evaluate(() => (document.getElementById("earlier").hidden = true));
  await wake(page);
  await page.locator("#earlier").waitFor();
  await page.mouse.up();
  await sees(page, "#puzzle-name", "31 December 2026 · easy");
});

phone("after a win at the wrong level, the advice leads to the right one", async (page) => {
  await store(page, TWO_WINS);
  await playAll(page, [TODAY[1]]);
  await comeBack(page, AFTER_MIDNIGHT, "#games");
  await sees(page, "#games-streak", "You began it on Medium");
  await page.click("#tab-play");
  await sees(page, "#notice", "You began it on Medium");
  await page.tap("#notice button");
  await hasLadder(page, TODAY.slice(0, 2));
  await page.check("[value=easy]", { force: true });
  await shows(page, "par", "3 moves");
  for (let move = 1; move <= 3; move++) {
    await page.press("#hint", "Enter");
    await shows(page, "feedback", "Try");
    await page.press("#word", "Enter");
    await page.locator("#rungs li").nth(move).waitFor();
  }
  await sees(page, "#streak", "keep your streak, and make it 3 days. You began it on Medium");
  await picture(page, "wrong-level");
  await page.tap("#streak a");
  await hasLadder(page, TODAY.slice(0, 2));
  await playAll(page, TODAY.slice(2));
  await sees(page, "#streak", "Daily streak: 3 days");
});

phone("Play today's is quiet on the game that keeps a streak, and only there", async (page) => {
  const colourOf = (selector) =>
    page.locator(selector).evaluate((button) => getComputedStyle(button).backgroundColor);
  await store(page, TWO_WINS);
  await playAll(page, [TODAY[1]]);
  await comeBack(page, AFTER_MIDNIGHT, "#medium-day-20270101");
  await sees(page, "#notice", "Finish this one to keep your streak");
  assert.equal(await colourOf("#notice button"), await colourOf("#undo"));
  await picture(page, "quiet-button");
  await playAll(page, TODAY.slice(2));
  await shows(page, "notice", "This is not today’s puzzle");
  assert.equal(await colourOf("#notice button"), await colourOf("#copy"));
});
