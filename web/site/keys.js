// Which keys are the game's, and which stay the browser's.

import { element } from "./dom.js";
import { focusGame } from "./stage.js";

/** With Ctrl or Cmd, these reload, or reach the address bar or another tab. */
const BROWSER_CHORDS = ["r", "l", "t", "w", "n", "tab"];

/** @type {(event: KeyboardEvent) => boolean} */
function isBrowsers({ key, ctrlKey, metaKey, altKey }) {
  const isChord = ctrlKey || metaKey || altKey;
  if (key === "F11" || key === "F12") return true;
  if (document.body.classList.contains("editing")) {
    return isChord && BROWSER_CHORDS.includes(key.toLowerCase());
  }
  return isChord || key === "F5" || key === "Tab";
}

/** @returns {void} */
export function guardKeys() {
  const game = element("game", HTMLCanvasElement);
  game.addEventListener("keydown", (event) => {
    if (!isBrowsers(event)) event.preventDefault();
  });
  for (const type of ["contextmenu", "wheel"]) {
    game.addEventListener(type, (event) => event.preventDefault());
  }
  // A press anywhere on the stage, such as on a touch button, leaves the keys with the game.
  element("stage", HTMLElement).addEventListener("pointerdown", focusGame);
  // Nor does a click on the bar or the physics take them, which would pause it.
  for (const part of document.querySelectorAll("#stage, header, #normal, #ice")) {
    part.addEventListener("mousedown", (event) => event.preventDefault());
  }
  document.addEventListener("keydown", ({ target }) => {
    if (target === document.body) focusGame();
  });
  // The game pauses when it loses the keys, and a phone may hide the tab without taking them.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || document.activeElement !== game) return;
    game.blur();
    focusGame();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", focusGame);
  }
}
