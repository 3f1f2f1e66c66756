// The Solve and Your list tabs.

import assert from "node:assert/strict";
import { CHAIN, picture, play, rungs, shows, solve, upload, visit } from "./browser.js";
import { sees } from "./phone.js";

visit("your own list", "/page/", async (page) => {
  await upload(page, "table.csv", "id,word,note\n1,año,x\n2,amó,y\n", "Not loaded yet");
  await page.fill("[name=column]", "word");
  await page.selectOption("#language", "Spanish");
  await shows(page, "list-status", "2 words");
  await solve(page, "AÑO", "amo", "AÑO → amo");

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
  await solve(page, "a".repeat(50), "b".repeat(50), "bbb” is not in the word list");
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
  await upload(page, "ko.txt", "사람\n사랑\n자랑\n", /3 words, .* ready/);
  await page.click("#play-list");
  await page.locator("#rungs .quiet", { hasText: /^(사람|자랑)$/ }).waitFor();
  await picture(page, "korean");
});

visit("each file is read by its own options", "/page/", async (page) => {
  await upload(page, "a.txt", Buffer.from("caf\xe9\ncafe", "latin1"), "name its “Encoding”");
  await page.selectOption("[name=encoding]", "latin1");
  await shows(page, "list-status", /2 words, .* can be solved, but no two/);
  assert.equal(await page.inputValue("#file"), "", "the same file can be chosen again");
  await upload(page, "a.txt", "café\ncafe\nsafe", "3 words");
  await solve(page, "safe", "café", "safe → cafe → café");

  await page.click("#tab-list");
  await page.selectOption("#language", "Korean");
  await page.check("[name=graphemes]");
  await shows(page, "list-status", /Not loaded.*“Split Hangul syllables”.*a.txt, with its own/);
  await page.click("#keep-list");
  assert.equal(await page.isChecked("[name=graphemes]"), false);

  await upload(page, "b.txt", "a b c\nd e f\n", /“First field”.*options below are for b.txt/);
  await picture(page, "refused");
  await upload(page, "b.csv", "id,word,note\n1,cold,x\n2,cord,y\n", "a.txt stays in use");
  await page.click("#columns >> text=cold");
  await shows(page, "list-status", "2 words");
});

visit("a game on one's own list survives a look elsewhere", "/page/", async (page) => {
  await upload(page, "chain.txt", CHAIN, /7 words, .* ready to play/);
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
  // Until its puzzle has opened, even the first tick would wait, and share its load with the rest.
  await page.locator("body:not(.waiting)").waitFor();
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

visit("a list's games come back with its file and options", "/page/", async (page) => {
  await upload(page, "chain.txt", CHAIN, /7 words, .* ready to play/);
  await page.click("#play-list");
  await page.click("#hint");
  await shows(page, "feedback", "Try");
  await page.keyboard.press("Enter");
  await shows(page, "feedback", "1 move so far");
  for (const change of [
    () => page.check("[name=turkic]").then(() => page.uncheck("[name=turkic]")),
    () => upload(page, "chain.txt", CHAIN, "7 words"),
    () =>
      upload(page, "other.txt", `${CHAIN}ccd`, "8 words").then(() =>
        upload(page, "chain.txt", CHAIN, "7 words"),
      ),
  ]) {
    await page.click("#tab-list");
    await change();
    await page.locator("#busy").waitFor({ state: "hidden" });
    await page.click("#play-list");
    await page.locator("#rungs li").nth(1).waitFor();
  }
});

visit("a file chosen after Back to English, during a load, is loaded", "/page/", async (page) => {
  await upload(page, "chain.txt", CHAIN, "7 words");
  await page.evaluate(async () => {
    const drop = (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    drop("aa\nab");
    document.getElementById("use-english").click();
    drop("aa\nab\nbb");
  });
  await shows(page, "list-status", "3 words");
  assert.equal(await page.isVisible("#busy"), false);
  await solve(page, "aa", "bb", "It is aa → ab → bb");
  await page.click("#tab-list");
  await page.click("#use-english");
  await shows(page, "list-status", "English list is in use");
  await solve(page, "cat", "dog", "in common words. The most familiar is cat");
});

for (const width of [390, 900]) {
  visit(
    `Solve shows other words only on request, at ${width}`,
    "/page/",
    async (page) => {
      await solve(page, "caps", "race", "in common words. The most familiar is caps");
      assert.doesNotMatch(await page.textContent("#solve"), /rape/);
      await picture(page, `common-${width}`);
      await page.click("#show-others");
      await shows(page, "graph", "rape");
      assert.doesNotMatch(await page.textContent("#summary"), /familiar|common/);
      await solve(page, "cat", "cot", "1 shortest ladder of 1 move in common words");
      assert.equal(await page.isVisible("#others"), false);
      await page.reload();
      await shows(page, "summary", "cat → cot");
      await solve(page, "colx", "ugly", "“colx” is not in the word list. ");

      await upload(page, "square.txt", "aa\nab\nba\nbb\n", "4 words");
      await solve(page, "aa", "bb", "2 shortest ladders");
      assert.doesNotMatch(await page.locator("#solve").innerText(), /familiar|common/);
    },
    { viewport: { width, height: 664 } },
  );
}

visit("Solve shows its two words as they were typed", "/page/", async (page) => {
  await page.click("#tab-list");
  await page.selectOption("#language", "French");
  await upload(page, "fr.txt", "fêté\nfête\nbêté\nBar\nbär\nbor\n", "4 words");
  await solve(page, "fête", "bête", "It is fête → bête");
  assert.deepEqual(await page.locator("#graph text").allTextContents(), ["fête", "bête"]);
  assert.equal(await page.locator("#graph path.familiar").count(), 1);
  await solve(page, "fete", "bete", /It is fete → bete/);
  await solve(page, "bor", "bär", /It is bor → bär/);
  await sees(page, "#graph g:last-of-type", /^bär$/);
});

visit("Play shows each word as it was typed, and knows the goal by any", "/page/", async (page) => {
  await page.click("#tab-list");
  await page.selectOption("#language", "French");
  await upload(page, "fr.txt", "bêté\nfêté\nfêlé\nfête\n", /3 words, .* ready/);
  await page.click("#play-list");
  await shows(page, "task", /bêté into fêlé|fêlé into bêté/);
  const goal = (await page.textContent("#task")).endsWith("bêté") ? "bête" : "fêle";
  await play(page, "fête", "1 move so far");
  await sees(page, "#rungs li:last-child bdi", /^fête$/);
  await sees(page, "#feedback", /^fête/);
  await play(page, goal, "Solved");
  await sees(page, "#rungs li:last-child bdi", goal);
  await page.click("#tab-games");
  await page.locator("#finished a.solved").waitFor();
});

visit("Solve says each thing once, and does not speak of a game", "/page/", async (page) => {
  await solve(page, "xyzq", "xyzq", "xyzq");
  assert.equal(await page.textContent("#summary"), "“xyzq” is not in the word list.");
  await upload(page, "chain.txt", CHAIN, "7 words");
  await solve(page, "aaa", "abb", "aaa → aab → abb");
  await page.reload();
  await shows(page, "notice", /^Your word list is no longer loaded, so English is in use.$/);
});

visit("split Hangul is drawn with jamo that stand alone", "/page/", async (page) => {
  await page.click("#tab-list");
  await page.selectOption("#language", "Korean");
  await upload(page, "ko.txt", "사람\n사랑\n자랑\n", /3 words, .* ready/);
  await page.click("#play-list");
  await page.fill("#word", "깎희");
  await shows(page, "typed", "ㄲㅏㄲㅎㅢ");
  const ends = await page.locator("#rungs .tiles, #goal .tiles").allTextContents();
  assert.deepEqual(ends.sort(), ["ㅅㅏㄹㅏㅁ", "ㅈㅏㄹㅏㅇ"]);
  await picture(page, "jamo");
});
