// That every file with a table has a right answer, and that the status leads to it.

import assert from "node:assert/strict";
import { picture, shows, upload, visit } from "./browser.js";
import { phone, sees, touch } from "./phone.js";

const EVERY = "button:text-is('Use every word')";
const FIRST = "button:text-is('Use the first word of each line')";
const ASKS = /tap its first word.*“Use every word” or “Use the first word of each line”/;

const word = (n) => [..."abc"].map((_, at) => "abcdefghij"[Math.floor(n / 10 ** at) % 10]).join("");
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const GRID = times(60, (row) => times(10, (at) => word(10 * row + at)).join(", ")).join("\n");

const cell = (text) => `#columns bdi:text-is('${text}')`;
const marked = (page) => page.locator("#which-column [aria-pressed=true]").allInnerTexts();
const status = (page) => page.textContent("#list-status");

phone("a grid of words loads whole, and a glossary gives its first words", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const glossary = "cold - a thing, or so\ncord - a rope, say\ncard - paper, but stiff\n";
  for (const [name, text, answer, layout, says] of [
    ["grid.txt", GRID, EVERY, "allFields", "600 words, starting with aaa, baa, caa."],
    ["glossary.txt", glossary, FIRST, "firstField", "3 words, starting with cold, cord, card."],
  ]) {
    await upload(page, name, text, ASKS);
    for (const part of ["#question", answer, "#list-status"]) await sees(page, part);
    await picture(page, `asks-${layout}`);
    await touch(page, answer);
    await sees(page, "#list-status", says);
    assert.deepEqual(await marked(page), [await page.innerText(answer)]);
    assert.equal(await page.inputValue("[name=layout]"), layout);
    await picture(page, `answered-${layout}`);
  }
  await page.selectOption("[name=layout]", "allFields");
  await sees(page, "#list-status", "cold, -, a.");
  assert.deepEqual(await marked(page), ["Use every word"]);
});

phone("each answer replaces the last, and a second tap takes it back", async (page) => {
  await upload(page, "grid.txt", GRID, ASKS);
  for (const [answer, says] of [
    [cell("aaa"), "60 words"],
    [EVERY, "600 words"],
    [cell("baa"), "60 words, starting with baa"],
    [cell("baa"), "Until then, English stays in use"],
    [FIRST, "60 words, starting with aaa"],
    [FIRST, "Until then, English stays in use"],
  ]) {
    await touch(page, answer);
    await sees(page, "#list-status", says);
    assert.equal((await marked(page)).length, says.startsWith("Until") ? 0 : 1);
  }
  await shows(page, "list-in-use", "English");

  await upload(page, "counts.csv", "cold,9\ncord,8\n", "starting with cold");
  for (const says of ["starting with 9, 8.", "starting with cold, cord."]) {
    await touch(page, cell("9"));
    await sees(page, "#list-status", says);
  }

  await upload(page, "records.json", '[{"word": "cold", "gloss": "icy"}]', "tap the name");
  assert.equal(await page.isVisible(EVERY), false);
  for (const says of ["starting with icy", "tap the name"]) {
    await page.locator("#columns button", { hasText: "gloss" }).press("Enter");
    await sees(page, "#list-status", says);
  }
});

visit("a double click chooses a cell", "/page/", async (page) => {
  await upload(page, "grid.txt", GRID, ASKS);
  await page.dblclick(cell("baa"));
  await shows(page, "list-status", "60 words, starting with baa");
  assert.deepEqual(await marked(page), ["baa"]);
});

phone("a list that loads without some rows says that a tap brings them back", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const list = (...noted) => times(100, (n) => `${word(n)},${noted.includes(n) ? "hard" : ""}\n`);
  for (const [top, noted, size] of [
    ["", [3, 70], 98],
    ["", [0], 99],
    ["Word,Notes\n", [70], 99],
    ["# Mine\nWord,\n", [70], 99],
  ]) {
    await upload(page, "notes.csv", top + list(...noted).join(""), `${size} words`);
    await sees(page, "#question", "Tap the first word to bring back the rows left out");
    assert.match(await status(page), /left out .*a tap on the first word .* brings the rows back/);
    await picture(page, "rows-left-out");
    await page.locator(cell("aaa")).scrollIntoViewIfNeeded();
    const { y } = await page.locator(cell("aaa")).boundingBox();
    await touch(page, cell("aaa"));
    await sees(page, "#question", "List loaded");
    assert.match(await status(page), /^100 words(?!.*Warning)/);
    assert.equal((await page.locator(cell("aaa")).boundingBox()).y, y);
  }
  await upload(page, "counts.csv", "My list\nword,count\ncold,9\ncord,8\ncard,7\n", "3 words");
  await sees(page, "#question", "List loaded. Tap only to change");
  assert.doesNotMatch(await status(page), /a tap/);
});

phone("a workbook is told to be saved as CSV", async (page) => {
  const zip = Buffer.from("504b03041400060008000000210062ee9d685e01", "hex");
  for (const name of ["words.xlsx", "Words.ODS", "words.numbers"]) {
    await upload(page, "words.zip", zip, "unpack it");
    await upload(page, name, zip, "Save it as CSV");
    assert.doesNotMatch(await status(page), /UTF-8|unpack|options/);
  }
  await picture(page, "workbook");
  await upload(page, "text.xls", "cold\ncord\n", "2 words");
});

phone("a warning about a header names the form's own option, which is in sight", async (page) => {
  const words = times(10, word).join("\n");
  await upload(page, "named.csv", `Word\n${words}`, "10 words, starting with aaa");
  assert.match(await status(page), /the header at line 1, "Word"; if it is a word, move it down/);
  await upload(page, "other.csv", `answer\n${words}`, "11 words, starting with answer");
  assert.match(await status(page), /"answer", was read as a word; .* with “Skip lines”\.$/);
  await picture(page, "doubted-header");
  await touch(page, "[name=skipLines]");
  for (const key of ["Control+a", "1", "Tab"]) await page.keyboard.press(key);
  await shows(page, "list-status", /^10 words(?!.*Warning)/);
});
