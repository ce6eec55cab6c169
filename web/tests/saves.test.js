// Storage that is exported, full or forbidden.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, test } from "node:test";
import {
  DROP,
  downloadBy,
  LANE,
  scratchFile,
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

const openSaves = (page) => page.getByRole("button", { name: "Saves" }).click();
const progressOf = async (page) => (await stored(page))["/data/progress.ron"];

async function exported(page) {
  await openSaves(page);
  return downloadBy(page, "Export");
}

test("saves from one browser are added to those of another", async (t) => {
  const first = await visit(t);
  await winTyped(first, DROP);
  await until(async () => (await progressOf(first))?.includes("own.my-level"));
  const saves = scratchFile("saves.ron", await exported(first));
  await first.close();

  const second = await visit(t, { address: linkTo(DROP) });
  const [, ownId] = (await until(() => progressOf(second))).match(/"(.+)": /);
  await openSaves(second);
  await uploadBy(second, "Import", saves);
  await until(async () => (await progressOf(second)).includes("own.my-level"));
  assert((await progressOf(second)).includes(ownId));
  assert.equal((await stored(second))["/data/levels/my-level.ron"], DROP);
});

test("full storage is told of, keeps what it had, and the new work can be exported", async (t) => {
  const page = await visit(t);
  await typeLevel(page, LANE);
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`other:${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await typeLevel(page, `${LANE}// ${"more ".repeat(200)}`);
  await page.getByText("storage is full").waitFor();
  assert.equal((await stored(page))["/data/levels/my-level.ron"], LANE);
  assert.match(await exported(page), /more more/);
});

test("forbidden storage is told of, and the game plays", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
  const page = await visit(t, { prepare });
  await page.getByText("forbids storage").waitFor();
  await winTyped(page, DROP, async () => {
    await updates(page, 120);
    const text = await exported(page);
    await page.keyboard.press("Escape");
    return text.includes("own.my-level.last.ron");
  });
});

test("a folder of levels is added as a pack, and plays", async (t) => {
  const page = await visit(t);
  mkdirSync(scratchFile("trip"));
  scratchFile("trip/drop.ron", DROP);
  await openSaves(page);
  await uploadBy(page, "Add a pack", scratchFile("trip"));
  await page.getByRole("button", { name: "OK" }).click();
  await page.getByRole("button", { name: "Playground" }).click();
  await until(() => wonRun(page));
  assert.match(await until(() => progressOf(page)), /trip/);
});
