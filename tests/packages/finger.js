// Games played as on a phone, in any browser: by touches at coordinates, and by text that goes to
// whatever has the focus. A selector could reach what no finger can, so it only says where to look.
//
// A `device` has open(hash), reload(), resize(width, height), touch(x, y), type(text) and
// run(script, argument). Its keyboard is emulated by making the screen shorter.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const SCREENS = [
  { width: 320, height: 568, aboveKeyboard: 250 },
  { width: 390, height: 664, aboveKeyboard: 330 },
];
const LINK = "#medium-day-20270101";

/** Tries for 20 seconds, since the page works in the background. */
export async function eventually(attempt) {
  for (let tries = 200; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(100);
    }
  }
}

function player(device, { width, aboveKeyboard }) {
  const isTyping = () => device.run(() => document.activeElement.id === "word");
  const reads = (selector, pattern) =>
    eventually(async () =>
      assert.match(
        await device.run((s) => document.querySelector(s).textContent, selector),
        pattern,
      ),
    );
  /** Waits until all of it is on the screen, and gives its middle. */
  const sees = (selector) =>
    eventually(async () => {
      const [box, screen] = await device.run(
        (s) => [document.querySelector(s).getBoundingClientRect().toJSON(), innerHeight],
        selector,
      );
      const isWhole = box.height > 0 && box.top >= -1 && box.bottom <= screen + 1;
      assert.ok(isWhole && box.left >= 0 && box.right <= width, `${selector} is at ${box.top}`);
      return [box.left + box.width / 2, box.top + box.height / 2].map(Math.round);
    });
  /** Every touch in these games must bring the keyboard up, or keep it up. */
  async function touch(selector) {
    await device.touch(...(await sees(selector)));
    await eventually(async () => assert.ok(await isTyping(), `no typing after ${selector}`));
    await device.resize(width, aboveKeyboard);
  }
  async function seesGame() {
    for (const part of ["#rungs li:last-child", "#typed", "#feedback", "#hint"]) await sees(part);
  }
  return { isTyping, reads, sees, touch, seesGame };
}

async function arrive(device, { width, height }, saved) {
  await device.resize(width, height);
  await device.open(LINK);
  await device.run((text) => {
    localStorage.clear();
    if (text) localStorage.setItem("wordladder", text);
  }, saved);
  await device.reload();
}

async function playWholeGame(device, screen) {
  const { isTyping, reads, sees, touch, seesGame } = player(device, screen);
  await arrive(device, screen, JSON.stringify({ version: 3, level: "medium", games: {} }));
  for (const part of [
    "#typed .tile:first-child",
    "#typed .tile:last-child",
    "#rungs .tile",
    "#goal .tile",
    "#add",
  ]) {
    await device.resize(screen.width, screen.height);
    await device.reload();
    await reads("#task", /Turn herb into bars/);
    assert.equal(await isTyping(), false);
    await touch(part);
    await seesGame();
  }

  await device.type("her\n");
  await reads("#feedback", /has 3 letters/);
  await device.type("e");
  await reads("#typed", /^here$/);
  await touch("#add");
  await reads("#feedback", /here: 1 move/);

  await device.type("herz\n");
  await reads("#feedback", /not in the word list/);
  await touch("#typed .tile:nth-child(2)");
  await device.type("were\n");
  await reads("#feedback", /were: 2 moves/);
  await seesGame();
  await touch("#undo");
  await reads("#feedback", /Back to “here”/);
  await seesGame();
  await touch("#rungs li:last-child .tile");
  await device.type("hare\n");
  await reads("#feedback", /hare: 2 moves/);

  await device.resize(screen.width, screen.height);
  await device.reload();
  await reads("#rungs li:last-child", /^hare/);
  await touch("#goal .tile:last-child");
  await seesGame();
  await touch("#hint");
  await reads("#typed", /^bare$/);
  await touch("#add");
  await reads("#feedback", /bare: 3 moves/);
  await seesGame();
  await device.type("bars\n");
  await reads("#score", /4 moves: par, with 1 hint/);
  await device.resize(screen.width, screen.height);
  await sees("#score");
}

async function moveWithRulesOpen(device, screen) {
  const { reads, sees, touch, seesGame } = player(device, screen);
  await arrive(device, screen, "");
  await reads("#task", /Turn herb into bars/);
  await sees("#rules");
  await device.run(() => document.getElementById("typed").scrollIntoView({ block: "nearest" }));
  await touch("#typed");
  await device.type("here\n");
  await reads("#feedback", /here: 1 move/);
  await seesGame();
}

export const GAMES = {
  "a returning visitor plays a whole game by touch": playWholeGame,
  "a first move with the rules open leaves the board in sight": moveWithRulesOpen,
};
