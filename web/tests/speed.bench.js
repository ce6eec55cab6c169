// How soon the title shows, and the pace that each level keeps, in headless Chromium.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, start } from "./support.js";

const { site, visit, linkTo, stop } = await start();

async function measure(options, look) {
  const endings = [];
  const seen = await look(await visit({ after: (end) => endings.push(end) }, options));
  for (const end of endings) await end();
  return seen;
}

const prepare = (page) =>
  page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.getElementById("loading")?.hidden) globalThis.shownAt ??= performance.now();
    }).observe(document, { attributeFilter: ["hidden"], subtree: true });
  });
const times = [];
while (times.length < 7) {
  times.push(await measure({ prepare }, (page) => page.evaluate(() => Math.round(globalThis.shownAt))));
}
console.log(`title, with an empty cache: ${times.join(", ")} ms`);

for (const name of ["1-1-first-swing", "2-5-whiteout", "3-3-return-to-sender"]) {
  const link = linkTo(readFileSync(join(ROOT, `levels/${name}.ron`), "utf8")).replace(site, `${site}?stats`);
  await measure({ address: link }, async (page) => {
    page.on("console", (line) => line.text().startsWith("stats") && console.log(name, line.text()));
    for (const key of ["ArrowRight", "KeyX"]) await page.keyboard.down(key);
    for (let jumps = 0; jumps < 20; jumps++) {
      await page.keyboard.press("KeyZ", { delay: 400 });
      await sleep(400);
    }
  });
}
await stop();
