// The question about which column of a table holds the words.

import assert from "node:assert/strict";
import { picture, shows, solve, upload, visit } from "./browser.js";
import { phone, sees } from "./phone.js";

const colour = (page, selector) =>
  page.locator(selector).evaluate((element) => getComputedStyle(element).color);
const isGreyedOut = async (page) =>
  (await colour(page, "#list-status")) === (await colour(page, "footer"));

visit("only a table's header gives buttons", "/page/", async (page) => {
  const table = 'My words, 2026\n"id","word, lower case",note\n1,cold,x\n2,cord,y\n';
  for (const [text, names] of [
    [table, ["id", "word, lower case", "note"]],
    [Buffer.from("89504e470d0a1a0a00002c41ff3b420a412c420a432c44", "hex"), []],
    ["word;count\ncold;9\ncord;8\n", []],
    ["3\ncold/S\tpo:noun\ncord\tnoun\ncard\tnoun\n", []],
    ['[{"word": "cold", "gloss": "icy"}]', ["word", "gloss"]],
    ["cat, hat\nmat, bat\n", []],
  ]) {
    await upload(page, "file", text, /Not loaded|words?,/);
    await page.waitForFunction(
      (count) => document.querySelectorAll("#columns button").length === count,
      names.length,
    );
    assert.deepEqual(await page.locator("#columns button").allTextContents(), names);
  }
});

visit(
  "a table gets a plain question first",
  "/page/",
  async (page) => {
    for (const [header, names] of [
      ["id,word,meaning", ["id", "word", "meaning"]],
      [",word,meaning", ["word", "meaning"]],
      ["#,Word,Known?", ["#", "Word", "Known?"]],
    ]) {
      await upload(page, "words.csv", `${header}\n0,cold,icy\n1,cord,rope\n`, "Not loaded");
      await shows(page, "columns", names.join(""));
      assert.deepEqual(await page.locator("#columns button").allTextContents(), names);
      const [question, details] = ["#which-column", "#list-status"].map((id) => page.locator(id));
      assert.ok((await question.boundingBox()).y < (await details.boundingBox()).y);
      assert.ok(await isGreyedOut(page));
      await picture(page, "which-column");
      await page.getByRole("button", { name: /^word$/i }).press("Enter");
      await shows(page, "list-status", "2 words");
    }
  },
  { viewport: { width: 390, height: 720 } },
);

phone("a table with no header keeps its first word", async (page) => {
  const sheet = "cold,what cold means\ncord,what cord means\ncard,what card means\n";
  await upload(page, "sheet.csv", sheet, "Not loaded");
  await sees(page, "#no-header", "No header: use the first column");
  await picture(page, "no-header");
  await page.tap("#no-header");
  await sees(page, "#list-status", "3 words");
  assert.equal(await page.isVisible("#which-column"), false);
  await solve(page, "card", "cold", "card → cord → cold");
});

phone("a table's encoding is settled before its column", async (page) => {
  const table = Buffer.from("Entr\xe9e,Sens\nchat,un f\xe9lin\nchar,un tank\n", "latin1");
  await upload(page, "excel.csv", table, "Not loaded");
  await sees(page, "#list-status", "not valid UTF-8");
  assert.deepEqual(
    [await page.isVisible("#which-column"), await isGreyedOut(page)],
    [false, false],
  );
  await page.selectOption("[name=encoding]", "latin1");
  await page.getByRole("button", { name: "Entrée" }).tap();
  await sees(page, "#list-status", "2 words");
});

phone("the error about a wrong answer is not greyed out", async (page) => {
  await upload(page, "words.csv", "id,word,note\n1,cold,x\n2,cord,y\n", "Not loaded");
  await page.fill("[name=column]", "wrod");
  await page.press("[name=column]", "Tab");
  await shows(page, "list-status", "no column is called");
  assert.deepEqual([await page.isVisible("#which-column"), await isGreyedOut(page)], [true, false]);
});
