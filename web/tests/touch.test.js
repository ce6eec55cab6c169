// A phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, STEP, start, stored, until, updates, wonRun } from "./support.js";

const { visit, linkTo, stop } = await start();
after(stop);

async function pointOn(page, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width * across, y: y + height * down };
}

test("the buttons come at a touch, and keep off the game and on the screen either way up", async (t) => {
  const page = await visit(t, PHONE);
  assert(await page.locator("#cross").isHidden());
  await page.locator("#game").tap();
  await page.locator("#cross").waitFor();
  for (const [width, height] of [
    [844, 390],
    [390, 844],
    [568, 320],
    [320, 568],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await updates(page, 5);
    const game = await page.locator("#game").boundingBox();
    assert(game.width > width / 2, `${game.width} of ${width}`);
    for (const button of await page.locator(".pad > *, nav button:visible").all()) {
      const it = await button.boundingBox();
      const isApart = (at, size) => it[at] + it[size] <= game[at] + 1 || game[at] + game[size] <= it[at] + 1;
      assert(isApart("x", "width") || isApart("y", "height"), `${await button.textContent()} at ${width}`);
      assert(it.x >= 0 && it.y >= 0 && it.x + it.width <= width && it.y + it.height <= height);
    }
  }
});

test("two fingers at once take the hero up a step", async (t) => {
  const page = await visit(t, { ...PHONE, address: linkTo(STEP) });
  await page.locator("#game").tap();
  const right = { ...(await pointOn(page, "#cross", 0.9)), id: 1 };
  const jump = { ...(await pointOn(page, "[data-action=Jump]")), id: 2 };
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", right);
  const run = await until(async () => {
    await updates(page, 20);
    await send("touchStart", right, jump);
    await updates(page, 20);
    await send("touchEnd", jump);
    return wonRun(page);
  });
  assert.match(run, /\[Right, Jump\]/);
});

test("a menu is worked by tapping it", async (t) => {
  const page = await visit(t, PHONE);
  const tap = async (x, y) => {
    await updates(page, 30);
    await page.touchscreen.tap(...Object.values(await pointOn(page, "#game", x / 384, y / 216)));
  };
  await tap(20, 20);
  await tap(330, 166);
  await tap(150, 100);
  assert.match(await until(async () => (await stored(page))["/config/settings.ron"]), /shake: false/);
});
