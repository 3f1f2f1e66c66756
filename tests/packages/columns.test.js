// The question about where a table's words start.

import assert from "node:assert/strict";
import { CHAIN, picture, shows, solve, upload, visit } from "./browser.js";
import { phone, playAll, sees, touch } from "./phone.js";

const ANIMALS = "dog,Hund\nhand,Hand\ncat,Katze\nmouse,Maus\n";

const style = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], name);
const looksLikeError = async (page) =>
  (await style(page.locator("#list-status"), "color")) !==
  (await style(page.locator("body"), "color"));
const cell = (page, name) => page.locator("#columns").getByRole("button", { name, exact: true });
const marked = (page) => page.locator("#columns [aria-pressed=true]").allTextContents();
const table = (page) =>
  page.$$eval("#columns tr", (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("/")),
  );

/** Waits for this file's own status, since the last one may have said the same. */
async function load(page, text, reply, name = "words.csv") {
  await page.evaluate(() => document.getElementById("list-status").replaceChildren());
  await upload(page, name, text, reply);
}

visit("the words are the chosen cell and those below it, whole", "/page/", async (page) => {
  const notes = Array.from({ length: 200 }, (_, n) => `w${n},${n % 60 === 1 ? "hard" : ""}\n`);
  const utf16 = Buffer.from("\ufeffmot\tsens\r\nfête\tparty\r\nbête\tbeast", "utf16le");
  for (const [text, first, status] of [
    [ANIMALS, "Hund", "4 words, starting with Hund, Hand, Katze."],
    [ANIMALS, "Hand", "3 words, starting with Hand, Katze, Maus."],
    ["der Hund;dog, hound\ndie Maus;mouse, rat", "der Hund", "with der Hund, die Maus."],
    ["cold,icy; chilly\ncord,rope; string", "cold", "2 words, starting with cold, cord."],
    [`Word,Notes\n${notes.join("")}`, "w0", "200 words, starting with w0, w1, w2."],
    [`${"a\nb\n".repeat(20)}c,hard\n`, "a", "3 words, starting with a, b, c."],
    ["My list,Year 3\n\nword,note\ncold,x\ncord,y", "cold", "2 words, starting with cold, cord."],
    [",0,1\n0,cold,icy\n1,cord,rope", "cold", "2 words, starting with cold, cord."],
    ["word,2026,note\rcold,1,x\rcord,2,y", "cold", "2 words, starting with cold, cord."],
    ["1,cold,icy\n2,cord,rope", "cold", "2 words, starting with cold, cord."],
    ['"a\nb",c\n"x, y","co""ld"\nz,cord', 'co"ld', '2 words, starting with co"ld, cord.'],
    ["| a | b |\n|-|-|\n| cold | x |\n| cord | y |", "cold", "2 words, starting with cold, cord."],
    ["cold, icy\ncord, rope", "icy", "2 words, starting with icy, rope."],
    [utf16, "fête", "2 words, starting with fête, bête."],
    [Buffer.from(utf16).swap16(), "fête", "2 words, starting with fête, bête."],
  ]) {
    await load(page, text, /Not loaded|Warning/);
    assert.deepEqual(await marked(page), []);
    await cell(page, first).first().press("Enter");
    await shows(page, "list-status", `${status} The list`);
    assert.doesNotMatch(await page.textContent("#list-status"), /Warning/);
  }
});

visit("every file with rows of cells gets a table, and no other", "/page/", async (page) => {
  for (const [text, rows, name] of [
    ['Mine, 2026\n"id",word,,x\n\n1, cold\n', ["Mine/2026/", "id/word/x", "1/cold/"]],
    ["word;count\ncold;9\ncord;8\n", ["word/count", "cold/9", "cord/8"]],
    ["cold;9\ncord;8\n", ["cold/9", "cord/8"]],
    ["Week 1\n1,cold\n2,cord\n", ["Week 1/", "1/cold", "2/cord"]],
    ["word,2023,2024\ncold,1,2\n", ["word/2023/2024", "cold/1/2"]],
    ['cold,"noun;verb"\ncord,"a|b;c"\n', ["cold/noun;verb", "cord/a|b;c"]],
    ['"cold","say ""a"";b"\n"cord","x\ty"\n', ['cold/say "a";b', "cord/x\ty"]],
    ['cold;"noun,verb"\ncord;"a,b"\n', ["cold/noun,verb", "cord/a,b"]],
    ['5" nail;a\n6" nail;b\n', ['5" nail/a', '6" nail/b']],
    ["9,03;cold;noun\n8,5;cord;noun\n", ["9,03/cold/noun", "8,5/cord/noun"]],
    ['[{"word":"cold","count":9},\n{"word":"cord","count":8}]', []],
    [CHAIN, []],
    [`My words, 2026\n${CHAIN}`, []],
    ["cold,\nice cream,\ncord,\n", []],
    [Buffer.from("89504e470d0a1a0a00002c41ff3b420a412c420a432c44", "hex"), []],
    ["a,b\0\nc,d\n", []],
    ['["a","b",\n"c",7]', []],
    ["3\ncold/S\tnoun\nice cream\tnoun\ncard\tnoun\n", [], "en.dic"],
  ]) {
    await load(page, text, /Not loaded|starting with/, name);
    assert.deepEqual([await table(page), await page.isVisible("#which-column")], [rows, !!rows[0]]);
  }
});

phone("the table stays, with its choice marked, and another tap changes that", async (page) => {
  await load(page, ANIMALS + "ox,Ochse\n".repeat(30), "Not loaded");
  await sees(page, "#question", "Tap the first word of your list");
  assert.equal(await looksLikeError(page), false);
  const place = await cell(page, "dog").boundingBox();
  for (const [first, status] of [
    ["Katze", "3 words, starting with Katze, Maus, Ochse."],
    ["dog", "5 words, starting with dog, hand, cat."],
  ]) {
    await cell(page, first).tap();
    await sees(page, "#list-status", status);
    await sees(page, "#columns [aria-pressed=true]", first);
    assert.deepEqual(await cell(page, "dog").boundingBox(), place);
  }
  const colours = ["dog", "cat", "Hand"].map((name) => style(cell(page, name), "backgroundColor"));
  assert.equal(new Set(await Promise.all(colours)).size, 3);
  await picture(page, "cell-chosen");

  await page.selectOption("#language", "German");
  await load(page, "a b\nc d\n", "Not loaded", "other.txt");
  await page.press("#keep-list", "Enter");
  await shows(page, "list-status", "5 words, starting with dog");
  assert.deepEqual(await marked(page), ["dog"]);
  await solve(page, "hand", "Hund", "“Hund” is not in the word list");
});

phone("the keyboard alone chooses a cell, and every cell is plain text", async (page) => {
  const long = "a long meaning ".repeat(20);
  await load(page, `<b>,<img src=x>,${long}${",wide".repeat(60)}\n<i>,&amp;,x\n`, "Not loaded");
  await page.focus("#file");
  for (const [key, status] of [
    ["Tab", "starting with <b>, <i>."],
    ["ArrowRight", "starting with <img src=x>, &amp;."],
  ]) {
    await page.keyboard.press(key);
    await page.keyboard.press("Space");
    await sees(page, "#list-status", status);
    await sees(page, "#columns [aria-pressed=true]:focus");
  }
  assert.equal(await page.locator("main :is(b, i, img)").count(), 0);
  await picture(page, "wide-table");
});

phone("JSON records get a choice of their names, which stays", async (page) => {
  const records = [
    { id: 1, word: "cold", español: "frío" },
    { id: 2, word: "cord", español: "cable" },
  ];
  await load(page, JSON.stringify(records), "Not loaded");
  await sees(page, "#question", "Which name");
  assert.deepEqual(await page.locator("#columns button").allTextContents(), ["word", "español"]);
  for (const [name, status] of [
    ["español", "starting with frío, cable."],
    ["word", "starting with cold, cord."],
  ]) {
    await cell(page, name).press("Enter");
    await sees(page, "#list-status", status);
    assert.deepEqual(await marked(page), [name]);
  }
  await picture(page, "names");
});

phone("a table's encoding is settled before its words", async (page) => {
  const text = Buffer.from("Entr\xe9e,Sens\nf\xeate,un gala\nchar,un tank\n", "latin1");
  await load(page, text, "Not loaded");
  await sees(page, "#list-status", "not valid UTF-8");
  assert.deepEqual(
    [await page.isVisible("#which-column"), await looksLikeError(page)],
    [false, true],
  );
  await page.selectOption("[name=encoding]", "latin1");
  await cell(page, "fête").tap();
  await sees(page, "#list-status", "2 words, starting with fête, char.");
  await page.selectOption("[name=encoding]", "utf-8");
  await shows(page, "list-status", "line 1 is not valid UTF-8");
  assert.equal(await page.isVisible("#which-column"), false);
});

phone("a message names the line as the file has it", async (page) => {
  for (const [above, line] of [
    ["", 2],
    ["a title\n\nword,note\n", 5],
  ]) {
    await load(page, `${above}cold,x\ncord,"y\ncard,z\n`, "Not loaded");
    await cell(page, "cold").press("Enter");
    await shows(page, "list-status", `Warning: a cell at line ${line} runs over lines`);
    await cell(page, "x").press("Enter");
    await shows(page, "list-status", `Not loaded: the word at line ${line},`);
    assert.deepEqual([await marked(page), await looksLikeError(page)], [["x"], true]);
  }
});

phone("Skip lines moves the table down, and a typed column replaces a tap", async (page) => {
  await load(page, `${"a title\n".repeat(20)}word,note\ncold,x\ncord,y\n`, "“Skip lines”");
  await page.fill("[name=skipLines]", "20");
  await page.press("[name=skipLines]", "Tab");
  await cell(page, "cord").press("Enter");
  await shows(page, "list-status", "1 word, starting with cord.");
  await page.fill("[name=column]", "wrod");
  await page.press("[name=column]", "Tab");
  await shows(page, "list-status", "no column is called");
  assert.deepEqual(
    [await table(page), await marked(page), await looksLikeError(page)],
    [["word/note", "cold/x", "cord/y"], [], true],
  );
});

phone("the status shows a header that was read as a word", async (page) => {
  await load(page, "Verbs\nbat\nbat\nbet\nbit\n", "4 words");
  await sees(page, "#list-status", "4 words, starting with Verbs, bat, bet.");
  await page.check("[name=lowercaseOnly]");
  await shows(page, "list-status", "3 words, starting with bat, bet, bit.");
});

phone("the table is one tab stop, and the arrow keys move within it", async (page) => {
  const row = (name) => Array.from({ length: 15 }, (_, at) => name + at).join();
  await load(page, `title\n${row("a")}\nb0,,b2\n${row("c")}\n`, "Not loaded");
  await page.focus("#file");
  for (const [keys, reached] of [
    ["Tab ArrowUp ArrowLeft", "title"],
    ["ArrowDown ArrowDown ArrowRight", "b2"],
    [`ArrowDown${" ArrowRight".repeat(13)}`, "c14"],
    ["ArrowUp ArrowUp", "a2"],
    ["Tab Shift+Tab", "a2"],
  ]) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await sees(page, "#columns :focus", reached);
  }
  await page.keyboard.press("Tab");
  await sees(page, "#layouts :focus", "Use every word");
});

phone("a list's games stay with its words, however they were read", async (page) => {
  const counts = CHAIN.replaceAll("\n", ",9\n");
  await load(page, `word,count\n${counts}`, "7 words");
  await sees(page, "#question", "List loaded. Tap only to change");
  await picture(page, "loaded-table");
  await page.click("#play-list");
  await shows(page, "par", "4 moves");
  const [, first, last] = /Turn (\w+) into (\w+)/.exec(await page.textContent("#task"));
  const [from, to] = [first, last].map((word) => CHAIN.split("\n").indexOf(word));
  const word = (move) => CHAIN.split("\n")[from + Math.sign(to - from) * move];
  await playAll(page, [1, 2, 3, 4].map(word));
  for (const [change, isKept] of [
    [() => touch(page, "#columns bdi:text-is('aaa')"), true],
    [() => page.check("[name=ignoreAccents]"), true],
    [() => page.fill("[name=rules]", "a=d").then(() => page.press("[name=rules]", "Tab")), false],
    [() => page.selectOption("#language", { index: 0 }), true],
    [() => cell(page, "aab").press("Enter"), false],
    [() => load(page, CHAIN.split("\n").reverse().join("\n"), "7 words"), true],
  ]) {
    await page.click("#tab-list");
    await change();
    await page.locator("#busy").waitFor({ state: "hidden" });
    await page.click("#tab-play");
    await sees(page, isKept ? "#outcome" : "#hint", isKept ? "Solved" : "");
    assert.equal(await page.textContent("#notice"), "");
  }
});

phone("a question that waits is all that the status and the other tabs speak of", async (page) => {
  for (const end of ["#columns button", "#keep-list", "#use-english"]) {
    await load(page, CHAIN, "7 words", "chain.txt");
    await load(page, "dog,Hund\ndot,Punkt\ncot,Bett\n", "Not loaded");
    await sees(page, "#list-status", "tap its first word");
    assert.doesNotMatch(await page.textContent("#list-status"), /Column|Layout|field/);
    assert.deepEqual(
      [await page.isVisible("#play-list"), await page.innerText("#notice")],
      [false, ""],
    );
    await picture(page, "question-waits");
    for (const tab of ["solve", "games", "play"]) {
      await page.click(`#tab-${tab}`);
      await sees(page, "#notice", "A question about words.csv is waiting");
    }
    await picture(page, "question-notice");
    await page.click("#tab-list");
    await page.locator(end).first().press("Enter");
    await shows(page, "list-status", /starting with|English list/);
    assert.equal(await page.isVisible("#play-list"), end !== "#use-english");
    await page.click("#tab-solve");
    assert.equal(await page.textContent("#notice"), "");
  }
});
