// The text pane, and the editor's work in the background.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  DROP,
  downloadBy,
  LANE,
  scratchFile,
  shown,
  start,
  stored,
  typeLevel,
  until,
  updates,
  uploadBy,
  winTyped,
  wonRun,
} from "./support.js";

const { visit, linkTo, stop } = await start();
after(stop);

test("an edit changes the game that is running", async (t) => {
  const page = await visit(t);
  await typeLevel(page, LANE);
  await updates(page, 30);
  await typeLevel(page, LANE.replace("Lane", "Short").replace("@...G", "@.G.."));
  await page.locator("#game").click();
  await until(async () => {
    await page.keyboard.press("KeyR");
    await page.keyboard.down("ArrowRight");
    await updates(page, 60);
    return (await wonRun(page))?.includes('level: "Short"');
  });
});

test("a broken edit shows its line, as text, and outlasts a reload", async (t) => {
  const page = await visit(t);
  const broken = LANE.replace("    map", '    physics: "<img src=x>",\n    map');
  await typeLevel(page, LANE);
  await page.locator("#text").fill(broken);
  await page.reload();
  await shown(page);
  assert.equal(await page.locator("#text").inputValue(), broken);
  await page.getByRole("button", { name: /^Line 3, column 15: / }).click();
  assert.equal(await page.locator("#text").evaluate((box) => box.selectionStart), broken.indexOf("<img"));
  assert.equal(await page.locator("#problems img").count(), 0);
});

test("the switch writes the physics, and the game takes it", async (t) => {
  const page = await visit(t);
  await winTyped(page, DROP);
  await page.getByRole("button", { name: "Ice" }).click();
  assert.match(await page.locator("#text").inputValue(), /physics: Ice/);
  await until(async () => (await wonRun(page)).includes("physics: Ice"));
});

test("it opens on the level that the editor has", async (t) => {
  const page = await visit(t, { address: linkTo(LANE) });
  await page.keyboard.press("F2");
  await page.locator("body.editing").waitFor();
  await updates(page, 2);
  await page.getByRole("button", { name: "Playground" }).click();
  assert.equal(await page.locator("#text").inputValue(), LANE);
});

test("a file from Notepad opens beside the work of its name, and downloads", async (t) => {
  const page = await visit(t);
  await typeLevel(page, LANE);
  const saved = Buffer.from(`\uFEFF${DROP.replace("Drop", "Żółw").replaceAll("\n", "\r\n")}`, "utf16le");
  await uploadBy(page, "Open", scratchFile("my-level.ron", saved));
  await until(async () => (await wonRun(page))?.includes("Żółw"));
  assert.equal(await downloadBy(page, "Download"), DROP.replace("Drop", "Żółw"));
  assert.equal((await stored(page))["/data/levels/my-level.ron"], LANE);
});

test("the editor solves and rates in workers, while the game goes on", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.outputs = [];
      globalThis.Worker = class extends Worker {
        constructor(...order) {
          super(...order);
          this.addEventListener("message", ({ data }) => data.length && globalThis.outputs.push(data));
        }
      };
    });
  const page = await visit(t, { prepare, address: linkTo(LANE) });
  for (const key of ["F2", "F6", "F7"]) {
    await page.keyboard.press(key);
    await updates(page, 20);
  }
  for (const output of ["Route(", "novice", "times:"]) {
    await page.waitForFunction((it) => globalThis.outputs.join().includes(it), output);
  }
  await page.keyboard.press("Control+KeyS");
  await until(async () => Object.values(await stored(page)).includes(LANE));
  await until(async () => (await stored(page))["/data/medals.txt"]);
});
