// The page from end to end, and the package in a plain page.

import assert from "node:assert/strict";
import {
  browser,
  clipboard,
  origin,
  picture,
  play,
  rungs,
  shows,
  solve,
  upload,
  visit,
} from "./browser.js";

visit("a plain page loads English only when asked", "/", async (page, requests) => {
  const module = "/node_modules/wordladder/index.js";
  const length = (module) =>
    import(module).then((wl) => wl.init().then(() => wl.ladderLength("a", "b", ["b"])));
  assert.equal(await page.evaluate(length, module), 2);
  assert.ok(!requests.join().includes("words.js"));
  const puzzle = (module) =>
    import(module)
      .then((wl) => wl.english())
      .then((english) => english.puzzle({ seed: 1, letters: 4 }));
  assert.deepEqual(await page.evaluate(puzzle, module), ["bins", "fins", "fine", "fire", "hire"]);
});

for (const [timezoneId, day] of [
  ["America/Chicago", "1 January 2027"],
  ["Asia/Seoul", "2 January 2027"],
]) {
  visit(
    `today in ${timezoneId}`,
    "/page/",
    (page) => shows(page, "puzzle-name", `${day} · medium`),
    { timezoneId },
  );
}

for (const [size, viewport, colorScheme] of [
  ["wide", { width: 900, height: 720 }, "light"],
  ["phone", { width: 340, height: 640 }, "dark"],
]) {
  visit(
    `a game, ${size}`,
    "/page/#medium-1",
    async (page) => {
      await shows(page, "task", "Turn sins into loss");
      await play(page, "<b>", "“<b>” has 3 letters, and needs 4");
      await play(page, "zzzz", "changes 4 letters");
      await play(page, "sinz", "is not in the word list");
      await play(page, " SONS ", "1 move so far");
      await play(page, "sins", "already played");
      assert.deepEqual(await page.locator(".changed").allTextContents(), ["o"]);
      await page.reload();
      await shows(page, "rungs", "sons");
      await page.click("#undo");
      await shows(page, "feedback", "Back to");
      await play(page, "sons", "1 move so far");
      await play(page, "tons", "2 moves so far");
      await picture(page, `play-${size}`);
      await page.click("#hint");
      await shows(page, "feedback", "Try “toss”");
      await page.keyboard.press("Enter");
      await play(page, "loss", "4 moves: par, with 1 hint");
      await page.click("#copy");
      await shows(page, "feedback", "copied");
      assert.equal(
        await clipboard(page),
        `wordladder · Puzzle 1 · medium\n4 moves: par, with 1 hint\n🟩🟩⬜⬜\n🟩🟩⬜⬜\n🟩🟩🟩⬜\n🟩🟩🟩🟩\n${origin}/page/#medium-1`,
      );
      await picture(page, `end-${size}`);

      await solve(page, "black", "white", "shortest ladder");
      await picture(page, `solve-${size}`);
      await upload(
        page,
        "codes",
        Array.from({ length: 256 }, (_, code) => code.toString(2).padStart(8, "0")).join("\n"),
        "256 words",
      );
      await picture(page, `list-${size}`);
      await solve(page, "00000000", "11111111", "40,320 shortest ladders");
      await page.locator("#graph .more text", { hasText: "+" }).first().waitFor();
      assert.equal(await page.locator("#graph g.familiar").count(), 9);
      assert.ok((await page.locator("#graph g").count()) <= 9 * 9);
      await picture(page, `thousands-${size}`);
    },
    { viewport, colorScheme },
  );
}

visit(
  "the keyboard alone plays by hints, which never repeat a word",
  "/page/#hard-2",
  async (page) => {
    await shows(page, "par", "5 moves");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "ArrowRight");
    assert.ok(await page.isVisible("#solve"));
    await press("Home", "Tab", "Tab");
    for (let move = 1; move <= 5; move++) {
      await press("Tab", "Tab", "Tab", "Enter");
      await shows(page, "feedback", "Try");
      await press("Enter");
      await page.locator("#rungs li").nth(move).waitFor();
    }
    assert.equal(new Set(await rungs(page)).size, 6);
    assert.equal(await page.textContent("#score:focus"), "5 moves: par, with 5 hints");
    assert.match(
      await page.locator("#rungs").ariaSnapshot(),
      /listitem: "?[a-z]{4} ?, letter \d changed/,
    );
    assert.doesNotMatch(
      await page.locator("body").ariaSnapshot(),
      /- (button|textbox|radio|tab)(:|$| \[)/m,
    );
  },
);

visit("giving up, levels, new puzzles and links", "/page/", async (page) => {
  await page.click("#give-up");
  await page.click("text=Keep playing");
  assert.ok(await page.isVisible("#hint"));
  await page.click("#give-up");
  await page.click("#yes-give-up");
  await shows(page, "solution", "One best ladder");
  await page.click("label:has-text('Easy')");
  await shows(page, "par", "3 moves");
  await page.click("#another");
  await shows(page, "puzzle-name", "Puzzle");
  await page.click("#link");
  await shows(page, "feedback", "Link copied");
  const friend = await browser.newPage();
  await friend.goto(await clipboard(page));
  await shows(friend, "task", await page.textContent("#task"));
  await friend.close();
});

visit("a bad link or a damaged game starts afresh", "/page/#hard-<b>", async (page) => {
  await shows(page, "notice", "names no puzzle");
  const game = (played) =>
    JSON.stringify({
      version: 1,
      level: "medium",
      games: { "#medium-1": { played, hints: 0, gaveUp: false } },
    });
  await page.goto(`${origin}/page/#medium-1`);
  for (const saved of [
    "{",
    "null",
    '{"version":99}',
    game([7]),
    game([]),
    game(["sins", "zzzz"]),
    game(["\0"]),
    game(["sins", "sons"]),
  ]) {
    await shows(page, "rungs", "sins");
    await page.evaluate((saved) => localStorage.setItem("wordladder", saved), saved);
    await page.reload();
    await shows(page, "rungs", "sins");
    const isSound = saved.includes("sons");
    assert.deepEqual(
      [(await rungs(page)).length, /afresh/.test(await page.textContent("#notice"))],
      [isSound ? 2 : 1, !isSound],
    );
  }
});
