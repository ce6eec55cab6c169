// Loads the game, and joins it to the page's parts.

import init, { openLink, run } from "./arctangutan.js";
import { fetchTheRest } from "./assets.js";
import { element, messageOf, tell } from "./dom.js";
import { useProgram } from "./jobs.js";
import { guardKeys } from "./keys.js";
import { setLevel, startPlayground } from "./playground.js";
import { startSaves } from "./saves.js";
import { showLink, site } from "./share.js";
import { holdSound } from "./sound.js";
import { focusGame, resize, setFullScreen, startStage } from "./stage.js";
import { startTouch } from "./touch.js";

const canvas = element("game", HTMLCanvasElement);
const loading = element("loading", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const failure = element("failure", HTMLElement);

/** @type {import("./arctangutan.js").Page} */
const page = {
  show() {
    loading.hidden = failure.hidden;
    fetchTheRest();
  },
  resize,
  setFullScreen,
  setEditing: (isOn) => document.body.classList.toggle("editing", isOn),
  setWaiting: (isOn) => document.body.classList.toggle("waiting", isOn),
  setLevel,
  showLink,
  refuseLink: (why) => tell("This link can’t be played", why),
  tell,
};

/** @type {(message: string) => void} */
function fail(message) {
  if (failure.hidden) failure.textContent = message;
  failure.hidden = loading.hidden = false;
  progress.hidden = true;
}

/**
 * Compiles the game as it arrives.
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchProgram() {
  const response = await fetch(new URL("arctangutan_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

/** @returns {Promise<void>} */
async function start() {
  const arriving = fetchProgram();
  // The game takes over this same context, so the options are the ones that it asks for.
  if (!canvas.getContext("webgl2", { antialias: false })) {
    return fail("This game needs WebGL2. Your browser lacks it, or has it switched off.");
  }
  const program = await arriving;
  await init({ module_or_path: program });
  useProgram(program);
  addEventListener("error", ({ error }) => {
    if (error) fail(`The game has stopped. Reload the page to go on. (${messageOf(error)})`);
  });
  canvas.addEventListener("webglcontextlost", () => {
    fail("The browser has taken the graphics away from the game. Reload the page to go on.");
  });
  addEventListener("hashchange", () => location.reload());
  holdSound();
  guardKeys();
  startStage();
  startTouch();
  startSaves();
  focusGame();
  try {
    openLink(location.hash);
  } catch (error) {
    page.refuseLink(messageOf(error));
  }
  startPlayground();
  for (const button of document.querySelectorAll("nav button")) button.removeAttribute("disabled");
  run(page, site, new URLSearchParams(location.search).has("stats"));
}

start().catch((error) => fail(`The game could not be loaded: ${messageOf(error)}. Try reloading.`));
