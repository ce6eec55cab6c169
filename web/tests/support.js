// A plain file server, headless Chromium, and the desktop program, for the tests and the benchmark.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/arctangutan");
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Won by holding Right. */
export const LANE = 'Level(\n    name: "Lane",\n    map: r"\n........\n.@...G..\n########\n",\n)\n';
/** Won by holding Right and jumping. */
export const STEP = 'Level(name: "Step", map: r"\n........\n........\n....#.G.\n.@..####\n########\n")';
/** Won by doing nothing. */
export const DROP = 'Level(name: "Drop", map: r"\n.@.\n...\n.G.\n###\n")';

const scratch = mkdtempSync(join(tmpdir(), "arctangutan-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, contents) {
  const path = join(scratch, name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

export const desktopOptions = {
  cwd: scratch,
  env: { ...process.env, ARCTANGUTAN_HOME: scratchFile("home") },
};
export const desktop = (...words) =>
  execFileSync(PROGRAM, words, { ...desktopOptions, encoding: "utf8", maxBuffer: 1 << 26 });

/** Waits until `look` gives something, and gives that. */
export async function until(look, what = look.toString()) {
  for (const end = Date.now() + 90_000; Date.now() < end; await sleep(50)) {
    const seen = await look();
    if (seen) return seen;
  }
  assert.fail(`never: ${what}`);
}

/** Serves `dist` from a sub-folder, and starts a browser. */
export async function start() {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://x").pathname.replace(/\/$/, "/index.html");
    try {
      assert(path.startsWith(FOLDER));
      const file = readFileSync(join(ROOT, "dist", path.slice(FOLDER.length)));
      response
        .writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(file);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });

  /** A visitor with empty storage, whose console must show no error. */
  async function visit(test, { address = site, prepare, expects = /$^/, shows = true, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const errors = [];
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "request",
      (it) => /^(blob|data):/.test(it.url()) || it.url().startsWith(site) || errors.push(it.url()),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(
        errors.filter((it) => !expects.test(it)),
        [],
      );
    });
    await prepare?.(page);
    await page.goto(address);
    if (shows) await shown(page);
    return page;
  }

  const linkTo = (text, ...more) =>
    desktop("share", scratchFile("shared.ron", text), "--site", site, ...more).trim();
  async function stop() {
    await browser.close();
    server.close();
  }
  return { site, visit, linkTo, stop };
}

export const shown = (page) => page.locator("#loading").waitFor({ state: "hidden" });

/** Waits for the game to have so many more updates. */
export const updates = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** The game's stored files, by their paths. */
export const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.split(":")[1], text])),
  );

/** The last run that won, if any has. */
export const wonRun = async (page) =>
  Object.entries(await stored(page)).find(([path]) => path.endsWith(".last.ron"))?.[1];

/** Opens the playground, and types a level over the one that is there. */
export async function typeLevel(page, text) {
  if (await page.locator("#playground").isHidden())
    await page.getByRole("button", { name: "Playground" }).click();
  await page.locator("#text").fill(text);
  await page.locator("#text").blur();
}

/** Types a level that wins by itself, and has the game begin it afresh. */
export async function winTyped(page, text, isWon = () => wonRun(page)) {
  await typeLevel(page, text);
  await page.locator("#game").click();
  await until(async () => {
    await page.keyboard.press("KeyR");
    await updates(page, 30);
    return isWon();
  });
}

export async function downloadBy(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

export async function uploadBy(page, name, path) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  await chooser.setFiles(path);
}
