// The Solve and Your list tabs.

import assert from "node:assert/strict";
import { picture, rungs, shows, solve, upload, visit } from "./browser.js";

visit("your own list", "/page/", async (page) => {
  await upload(page, "table.csv", "id,word,note\n1,año,x\n2,amó,y\n", "Not loaded: line 1");
  await shows(page, "list-status", "“Column”");
  await page.fill("[name=column]", "word");
  await page.selectOption("#language", "Spanish");
  await shows(page, "list-status", "2 words");
  await solve(page, "AÑO", "amo", "año → amó");

  await page.click("#tab-list");
  await page.fill("[name=column]", "");
  await page.press("[name=column]", "Tab");
  await upload(page, "<b>.json", '["<b>", "<i>"]', "2 words");
  await solve(page, "<b>", "<i>", "<b> → <i>");
  assert.equal(await page.locator("b, i").count(), 0);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["my words\naa\nab\nbb\nbc\n"], "dropped.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await shows(page, "list-status", "Warning: left out 1 line");
  await page.click("#tab-play");
  await shows(page, "par", "3 moves");
});

visit("a million words are read off the page's own thread", "/page/", async (page, requests) => {
  await shows(page, "task", "Turn");
  const word = (_, index) =>
    (index * 307).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  await upload(
    page,
    "big.txt",
    Array.from({ length: 1_000_000 }, word).join("\n"),
    "1,000,000 words",
  );
  assert.equal(page.workers().length, 1);
  assert.equal(requests.filter((request) => request.endsWith(".wasm")).length, 1);
  assert.equal(
    await page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm"))
          .length,
    ),
    0,
  );
});

const CHAIN = "aaa\naab\nabb\nbbb\nbbc\nbcc\nccc\n";

visit("no ladder comes with its reason", "/page/", async (page) => {
  await solve(page, "cat", "warm", "“cat” has 3 letters and “warm” has 4");
  await solve(page, "cold", "acre", "Each has neighbours, but");
  await solve(page, "cold", "ugli", "“ugli” is not in the word list");
  await solve(page, "envy", "cold", "“envy” has no neighbours");
  await solve(page, "beautiful", "wonderful", "the words in this list go up to 8");
});

visit("Hebrew runs with the arrows, and Korean shows its words", "/page/", async (page) => {
  await upload(page, "he.txt", "אב\nאג\nדג\n", "3 words");
  await solve(page, "אב", "דג", "shortest ladder");
  const lefts = await page.$$eval("#summary bdi", (all) => all.map((word) => word.offsetLeft));
  assert.ok(lefts.length === 3 && lefts[0] < lefts[1] && lefts[1] < lefts[2], `${lefts}`);

  await page.click("#tab-list");
  await page.selectOption("#language", "Korean");
  await upload(page, "ko.txt", "사람\n사랑\n자랑\n", "3 words, ready");
  await page.click("#play-list");
  await page.locator("#rungs .quiet", { hasText: /^(사람|자랑)$/ }).waitFor();
  await picture(page, "korean");
});

visit("each file is read by its own options", "/page/", async (page) => {
  await upload(page, "a.txt", Buffer.from("caf\xe9\ncafe", "latin1"), "name its “Encoding”");
  await page.selectOption("[name=encoding]", "latin1");
  await shows(page, "list-status", "2 words, which can be solved, but none");
  assert.equal(await page.inputValue("#file"), "", "the same file can be chosen again");
  await upload(page, "a.txt", "café\ncafe\nsafe", "3 words");
  await solve(page, "safe", "café", "safe → cafe → café");

  await page.click("#tab-list");
  await page.selectOption("#language", "Korean");
  await page.check("[name=graphemes]");
  await shows(page, "list-status", /Not loaded.*“Split Hangul syllables”.*a.txt, with its own/);
  await page.click("#keep-list");
  assert.equal(await page.isChecked("[name=graphemes]"), false);

  await upload(page, "b.csv", "id,word,note\n1,cold,x\n2,cord,y\n", "options below are for b.csv");
  await picture(page, "refused");
  await page.click("#columns >> text=word");
  await shows(page, "list-status", "2 words");
});

visit("a game on one's own list survives a look elsewhere", "/page/", async (page) => {
  await upload(page, "chain.txt", CHAIN, "7 words, ready to play");
  await page.click("#play-list");
  await page.click("#hint");
  await shows(page, "feedback", "Try");
  await page.keyboard.press("Enter");
  await shows(page, "feedback", "1 move so far");
  await page.click("label:has-text('Easy')");
  await shows(page, "par", "3 moves");
  await page.click("label:has-text('Medium')");
  await shows(page, "par", "4 moves");
  assert.equal((await rungs(page)).length, 2);
  await page.reload();
  await shows(page, "notice", "no longer loaded");
});

visit("options ticked during a load share one more load", "/page/", async (page) => {
  await upload(page, "chain.txt", CHAIN, "7 words");
  const [loads, isBusy] = await page.evaluate(async () => {
    let loads = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job, ports) {
      loads += job.name === "useFile";
      post.call(this, job, ports);
    };
    for (const box of ["ignoreAccents", "turkic", "lettersOnly", "lowercaseOnly"]) {
      document.querySelector(`[name=${box}]`).click();
      for (let turn = 0; turn < 20; turn++) await null;
    }
    const busy = document.getElementById("busy");
    const isBusy = !busy.hidden;
    while (!busy.hidden) await new Promise(requestAnimationFrame);
    return [loads, isBusy];
  });
  assert.deepEqual([loads, isBusy], [2, true]);
});
