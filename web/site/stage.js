// Enlarges the game to fit its room on the page, or the whole screen.

import * as game from "./arctangutan.js";
import { element, onClick } from "./dom.js";

const canvas = element("game", HTMLCanvasElement);
const room = element("room", HTMLElement);
let pixels = { width: canvas.width, height: canvas.height };

/** @returns {void} */
function fit() {
  const density = devicePixelRatio;
  const [width, height] = [room.clientWidth * density, room.clientHeight * density];
  const most = Math.min(width / pixels.width, height / pixels.height);
  // Uneven pixels don't show on a dense display, and are better than a tiny picture on any.
  const scale = density < 2 && most >= 2 ? Math.floor(most) : most;
  canvas.style.setProperty("--width", `${(pixels.width * scale) / density}px`);
  canvas.style.setProperty("--height", `${(pixels.height * scale) / density}px`);
  game.setRoom(width, height, pixels.width * scale);
}

/** @type {(width: number, height: number) => void} */
export function resize(width, height) {
  pixels = { width, height };
  fit();
}

/** @type {(isOn: boolean) => Promise<void>} */
export async function setFullScreen(isOn) {
  if (isOn === Boolean(document.fullscreenElement)) return;
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    game.setFullScreen(!isOn);
  }
}

/** @returns {void} */
export function focusGame() {
  canvas.focus({ preventScroll: true });
}

/** @returns {void} */
export function startStage() {
  new ResizeObserver(fit).observe(room);
  addEventListener("resize", fit);
  document.addEventListener("fullscreenchange", () => {
    game.setFullScreen(Boolean(document.fullscreenElement));
  });
  element("full-screen-button", HTMLElement).hidden = !document.fullscreenEnabled;
  onClick("full-screen-button", "No full screen", () => {
    focusGame();
    return setFullScreen(!document.fullscreenElement);
  });
}
