// Links, between the desktop and the browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  DROP,
  desktopOptions,
  LANE,
  PROGRAM,
  scratchFile,
  shown,
  start,
  stored,
  typeLevel,
  until,
  updates,
  wonRun,
} from "./support.js";

const { visit, linkTo, stop } = await start();
after(stop);

async function linkShown(page) {
  await page.locator("#link").waitFor();
  return page.locator("#link").inputValue();
}

test("a link from the desktop plays, and leaves the player's own level as it was", async (t) => {
  const page = await visit(t);
  await typeLevel(page, LANE);
  await page.goto(linkTo(DROP));
  await until(async () => (await wonRun(page).catch(() => ""))?.includes('level: "Drop"'));
  assert.equal((await stored(page))["/data/levels/my-level.ron"], LANE);
});

test("a link from the playground plays on the desktop", async (t) => {
  const page = await visit(t);
  await typeLevel(page, DROP);
  await page.getByRole("button", { name: "Share" }).click();
  const [link, run] = [await linkShown(page), scratchFile("run.ron")];
  await page.close();
  const game = spawn("xvfb-run", ["-a", PROGRAM, "play", link, "--record", run], {
    ...desktopOptions,
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-game.pid));
  await until(() => existsSync(run));
  assert.match(readFileSync(run, "utf8"), /level: "Drop"/);
});

test("the results give a link that holds the run", async (t) => {
  const page = await visit(t, { address: linkTo(DROP) });
  const run = scratchFile("won.ron", await until(() => wonRun(page)));
  for (const key of ["Escape", "ArrowUp", "Enter"]) {
    await updates(page, 20);
    await page.keyboard.press(key);
  }
  assert.equal(await linkShown(page), linkTo(DROP, "--replay", run));
});

test("a link that is cut off is refused, and the game still opens", async (t) => {
  const page = await visit(t, { address: linkTo(LANE).slice(0, -9) });
  await page.getByText("This link can’t be played").waitFor();
  assert.match(await page.locator("#message-detail").textContent(), /cut off/);
});

test("a stranger's text stays text, and is stored only once it is changed", async (t) => {
  const text = `// </textarea><img src=x onerror=alert(1)>\n${LANE}`;
  const page = await visit(t, { address: linkTo(text) });
  await page.getByRole("button", { name: "Playground" }).click();
  assert.equal(await page.locator("#text").inputValue(), text);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  assert(!Object.values(await stored(page)).includes(text));
  await typeLevel(page, `${text}// mine`);
  await page.reload();
  await shown(page);
  assert.equal(await page.locator("#text").inputValue(), `${text}// mine`);
});
