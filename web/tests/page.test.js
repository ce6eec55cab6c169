// Loading, keys, sound, and the same game as on the desktop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop, LANE, ROOT, shown, start, stored, until, updates, wonRun } from "./support.js";

const { site, visit, linkTo, stop } = await start();
after(stop);

test("the title shows after less than 8 MB, from a sub-folder, and moves", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      new MutationObserver(() => {
        if (!document.getElementById("loading")?.hidden) return;
        globalThis.fetched ??= performance.getEntriesByType("resource").map((it) => it.name);
      }).observe(document, { attributeFilter: ["hidden"], subtree: true });
    });
  const page = await visit(t, { prepare });
  const files = [...new Set(await page.evaluate(() => globalThis.fetched))].map((it) =>
    it.slice(site.length),
  );
  const bytes = files.reduce((sum, it) => sum + gzipSync(readFileSync(join(ROOT, "dist", it))).length, 0);
  t.diagnostic(`${(bytes / 1e6).toFixed(2)} MB gzipped, in ${files.length} files`);
  assert(files.includes("arctangutan_bg.wasm") && bytes < 8e6);
  assert.equal(await page.title(), "Arctangutan");
  assert.deepEqual(await page.locator("#game").evaluate((it) => [it.width, it.clientWidth]), [384, 1152]);
  const first = await page.screenshot();
  await until(async () => !first.equals(await page.screenshot()));
});

test("a browser with no WebGL2 is told so", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
  const page = await visit(t, { prepare, shows: false });
  await page.getByText("needs WebGL2").waitFor();
});

test("art that fails to arrive is asked for again", async (t) => {
  const prepare = (page) => page.route("**/assets/scenery/*", (route) => route.abort(), { times: 2 });
  await visit(t, { prepare, expects: /ERR_FAILED/ });
});

test("keys move the hero, never the page, and the win outlasts a reload", async (t) => {
  const page = await visit(t, { address: linkTo(LANE) });
  await page.evaluate(() => {
    globalThis.scrolling = [];
    addEventListener("keydown", (key) => key.defaultPrevented || globalThis.scrolling.push(key.code));
  });
  for (const key of ["Space", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await page.keyboard.down("ArrowRight");
  const run = await until(() => wonRun(page));
  assert.match(run, /Jump.*Right/s);
  assert.deepEqual(await page.evaluate(() => globalThis.scrolling), []);

  const progress = await until(async () => (await stored(page))["/data/progress.ron"]);
  await page.keyboard.up("ArrowRight");
  await page.reload();
  await shown(page);
  await page.keyboard.down("ArrowLeft");
  await updates(page, 300);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.down("ArrowRight");
  await until(async () => (await wonRun(page)) !== run);
  assert.equal((await stored(page))["/data/progress.ron"], progress, "the slower run set no record");
});

test("a hidden tab pauses the game", async (t) => {
  const page = await visit(t, { address: linkTo(LANE) });
  await page.keyboard.press("KeyZ");
  await updates(page, 10);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await updates(page, 400);
  await page.keyboard.press("KeyZ");
  await page.keyboard.down("ArrowRight");
  const ticks = [...(await until(() => wonRun(page))).matchAll(/\((\d+), \[/g)].reduce(
    (sum, it) => sum + Number(it[1]),
    0,
  );
  assert(ticks < 400, `the clock ran for ${ticks} ticks`);
});

test("sound starts at the first key", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      globalThis.peak = 0;
      AudioBufferSourceNode.prototype.start = function (...when) {
        globalThis.peak = Math.max(globalThis.peak, ...this.buffer.getChannelData(0));
        start.apply(this, when);
      };
    });
  const page = await visit(t, { prepare });
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => globalThis.peak > 0.1);
  assert((await page.evaluate(() => globalThis.peak)) < 1);
});

test("every main route goes, tick for tick, as it does on the desktop", async (t) => {
  const page = await visit(t);
  const routes = readdirSync(join(ROOT, "routes")).filter((name) => name.endsWith(".ron"));
  assert(routes.length >= 38);
  for (const name of routes) {
    const [level, route] = [join(ROOT, "levels", `${name.split(".")[0]}.ron`), join(ROOT, "routes", name)];
    const texts = [level, route].map((path) => readFileSync(path, "utf8"));
    const here = await page.evaluate(
      async (both) => (await import("./arctangutan.js")).trace(...both),
      texts,
    );
    assert(here.endsWith(",won\n") && here === desktop("trace", level, "--inputs", route), name);
  }
});
