// What the tests in Chromium share.
// With SCREENSHOTS set to a folder, it also saves pictures there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { origin, server } from "./server.js";

export { origin };
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking"],
});
after(() => browser.close().then(() => server.close()));

/** `job` gets a page of a new visitor. No script may fail, and nothing may be sent anywhere. */
export function visit(name, path, job, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      timezoneId: "UTC",
      ...options,
    });
    const [page, requests, errors] = [await context.newPage(), [], []];
    context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
    context.on("weberror", (error) => errors.push(error.error()));
    await context.clock.setFixedTime(new Date("2027-01-01T23:30:00Z"));
    await page.goto(origin + path);
    await job(page, requests);
    assert.deepEqual(
      [errors, requests.filter((request) => !request.startsWith(`GET ${origin}`))],
      [[], []],
    );
    await context.close();
  });
}

/** A small list that has a puzzle at every level. */
export const CHAIN = "aaa\naab\nabb\nbbb\nbbc\nbcc\nccc\n";

export const shows = (page, id, text) =>
  page.locator(`#${id}`, { hasText: text }).waitFor({ timeout: 20_000 });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const rungs = (page) => page.locator("#rungs .tiles").allTextContents();

export async function picture(page, name) {
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${name} is too wide`,
  );
  if (process.env.SCREENSHOTS)
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}.png`),
      fullPage: true,
      animations: "disabled",
    });
}

export async function play(page, word, reply) {
  await page.fill("#word", word);
  await page.press("#word", "Enter");
  await shows(page, "play", reply);
}

export async function upload(page, name, text, reply) {
  await page.click("#tab-list");
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await shows(page, "list-status", reply);
}

export async function solve(page, begin, end, reply) {
  await page.click("#tab-solve");
  await page.fill("#begin", begin);
  await page.fill("#end", end);
  await page.press("#end", "Enter");
  await shows(page, "summary", reply);
}
