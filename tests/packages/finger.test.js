// That the page can be played with a finger.

import assert from "node:assert/strict";
import { origin, picture, shows, solve, upload, visit } from "./browser.js";
import { eventually, GAMES, SCREENS } from "./finger.js";
import { isOnScreen, phone, PHONE, playAll, sees, touch } from "./phone.js";

const isTyping = (page) => page.evaluate(() => document.activeElement.id === "word");
const LAST_WORD = "#rungs li:last-child";

for (const screen of SCREENS) {
  for (const [name, job] of Object.entries(GAMES)) {
    phone(`${name}, at ${screen.width}`, async (page) => {
      const device = {
        open: (hash) => page.goto(`${origin}/page/${hash}`),
        reload: () => page.reload(),
        resize: (width, height) => page.setViewportSize({ width, height }),
        touch: (x, y) => page.touchscreen.tap(x, y),
        type: (text) => page.keyboard.type(text),
        run: (script, argument) => page.evaluate(script, argument),
      };
      await job(device, screen);
      await picture(page, `${job.name}-${screen.width}`);
    });
  }
}

phone("a touch on an empty row starts typing", async (page) => {
  await page.setViewportSize({ width: 390, height: 1000 });
  await touch(page, "#to-come .tile");
  await page.keyboard.insertText("he");
  await shows(page, "typed", /^he$/);
});

visit("neither the mouse nor a key moves the caret", "/page/", async (page) => {
  await shows(page, "task", "Turn herb");
  const { x, y, width, height } = await page.locator("#typed").boundingBox();
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "Home", "End", "Shift+ArrowLeft"];
  for (const disturb of [
    ...[4, width / 2, width - 4].map((dx) => () => page.mouse.click(x + dx, y + height / 2)),
    () => page.mouse.dblclick(x + 20, y + height / 2),
    ...keys.map((key) => () => page.keyboard.press(key)),
    // As a swipe along a phone's space bar does.
    async () => {
      await page.locator("#word").evaluate((box) => box.setSelectionRange(1, 1));
      await page.waitForFunction(() => document.getElementById("word").selectionEnd > 1);
    },
  ]) {
    await page.keyboard.type("herz\n");
    await page.waitForFunction(() => document.getElementById("word").value === "herz");
    for (const [letters, shown] of [
      ["ha", /^ha$/],
      ["r", /^har$/],
    ]) {
      await disturb();
      await page.keyboard.insertText(letters);
      await shows(page, "typed", shown);
    }
    for (let letter = 0; letter < 3; letter++) await page.keyboard.press("Backspace");
  }
});

phone("a word that is too short stays, however soon the next letter comes", async (page) => {
  await page.keyboard.type("her\ne");
  await sees(page, "#feedback", "has 3 letters");
  await shows(page, "typed", /^here$/);
  await page.keyboard.type("s\n");
  await sees(page, "#feedback", "has 5 letters");
  await page.keyboard.type("h");
  await shows(page, "typed", /^h$/);
});

async function longGame(page) {
  await page.goto(`${origin}/page/#medium-1`);
  await shows(page, "task", "Turn sins into loss");
  await playAll(page, ["bins", "fins", "pins", "tins", "wins", "wits", "bits"]);
  await page.reload();
  await sees(page, "#earlier-words", "more");
}

phone("a swipe scrolls the ladder, and typing brings its last word back", async (page) => {
  await longGame(page);
  const { x, y, width } = await page.locator("#rungs").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x: x + width / 2, y: y + 10 });
  for (let down = 30; down < 400; down += 30)
    await send("touchMove", { x: x + width / 2, y: y + down });
  await send("touchEnd");
  await sees(page, "#rungs li:first-child");
  assert.equal(await isTyping(page), false);
  await eventually(async () => {
    await page.keyboard.type("b");
    await isOnScreen(page, LAST_WORD);
    assert.match(await page.textContent("#earlier-words"), /more/);
  });
});

phone("the count of earlier words scrolls the ladder up to them", async (page) => {
  await longGame(page);
  await picture(page, "earlier-words");
  for (let before; (before = await page.textContent("#earlier-words"));) {
    await touch(page, "#earlier-words");
    await eventually(async () => assert.notEqual(await page.textContent("#earlier-words"), before));
  }
  await sees(page, "#rungs li:first-child");
  assert.equal(await isTyping(page), false);
});

phone("a long word leaves room for both buttons beside it", async (page) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await upload(page, "six.txt", "planet\nplanes\nplates\nslates\nskates\n", "5 words");
  await page.click("#play-list");
  await shows(page, "par", "4 moves");
  const isForwards = (await page.textContent("#task")).startsWith("Turn planet");
  await playAll(page, isForwards ? ["planes", "plates", "slates"] : ["slates", "plates", "planes"]);
  await sees(page, "#earlier-words", "more");
  const [more, tile, add] = await Promise.all(
    ["#earlier-words", "#typed .tile", "#add"].map((s) => page.locator(s).first().boundingBox()),
  );
  assert.ok(more.x + more.width <= tile.x && add.x + add.width <= 320);
  await picture(page, "long-word");
});

phone("above a keyboard, the last word and the entry come first", async (page) => {
  await longGame(page);
  await touch(page, "#goal .tile");
  for (const [height, ...parts] of [
    [300, "#feedback", "#undo", "#hint"],
    [200, "#feedback"],
    [100],
  ]) {
    await page.setViewportSize({ width: 360, height });
    for (const text of ["", "zzzz\n"]) {
      await page.keyboard.type(text);
      if (text) await shows(page, "feedback", "zzzz");
      for (const part of [LAST_WORD, "#typed", ...parts]) {
        await eventually(() => isOnScreen(page, part));
      }
    }
    await picture(page, `keyboard-${height}`);
  }
});

phone("a keyboard that covers the window, as an iPhone's does, hides no part", async (page) => {
  await touch(page, "#got-it");
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 300 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const [last, hint] = await Promise.all(
    [LAST_WORD, "#hint"].map((s) => page.locator(s).boundingBox()),
  );
  assert.ok(last.y >= 0 && hint.y + hint.height <= 300, `${last.y} and ${hint.y}`);
});

phone("a box of more words opens the words at each step", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await solve(page, "want", "bake", "shortest");
  await touch(page, "#graph g.more");
  await sees(page, "#steps[open] summary");
  await sees(page, "#step-list li:nth-child(3)", ",");
  await picture(page, "steps");
});

phone("each box of more words marks its own line", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await solve(page, "want", "bake", "shortest");
  await page.locator("#graph g.more").first().waitFor();
  const steps = await page.$$eval("#graph g.more", (all) => all.map((box) => box.dataset.step));
  assert.ok(steps.length > 1);
  for (const step of steps) {
    await touch(page, `#graph g.more[data-step="${step}"]`);
    await sees(page, `#step-list li:nth-child(${Number(step) + 1})`);
    const tinted = await page.$$eval("#step-list li", (lines) =>
      lines.flatMap((line, at) =>
        getComputedStyle(line).backgroundColor === "rgba(0, 0, 0, 0)" ? [] : [String(at)],
      ),
    );
    assert.deepEqual(tinted, [step]);
  }
  await picture(page, "marked-step");
});

// Some phones claim that they can hover.
for (const isMobile of [true, false]) {
  phone(
    `only a mouse tints Undo and Hint, ${isMobile ? "on a phone" : "beside a touch screen"}`,
    async (page) => {
      await playAll(page, ["here", "hare"]);
      const tint = (id) => page.locator(id).evaluate((it) => getComputedStyle(it).backgroundColor);
      const usual = await tint("#hint");
      for (const [id, reply] of [
        ["#undo", "Back to"],
        ["#hint", "Try"],
      ]) {
        await touch(page, id);
        await shows(page, "feedback", reply);
        assert.equal(await tint(id), usual);
      }
      await page.hover("#undo");
      assert.notEqual(await tint("#undo"), usual);
    },
    { ...PHONE, isMobile },
  );
}

phone("no box for text is corrected or capitalised", async (page) => {
  const boxes = await page.$$eval("input:not([type])", (all) =>
    all.map((box) => [box.getAttribute("autocorrect"), box.autocapitalize, box.spellcheck]),
  );
  assert.deepEqual(boxes, Array(5).fill(["off", "none", false]));
});
