// The touch buttons. They appear at a touch, go at a key, and follow any number of fingers.

import { touch } from "./arctangutan.js";
import { element } from "./dom.js";

/** How far out a finger presses a button, in radii. One between Shoot and Jump presses both. */
const REACH = 1.3;
/** The middle of the cross that is no direction, in radii. */
const DEAD_ZONE = 0.2;
/** The slopes between which the cross is diagonal. Level is the widest, since it is the most used. */
const [SHALLOW, STEEP] = [0.6, 2.2];

const cross = element("cross", HTMLElement);
/** @type {HTMLElement[]} */
const buttons = Array.from(document.querySelectorAll("b[data-action]"));
/** @type {HTMLElement[]} */
const lights = Array.from(document.querySelectorAll("[data-action]"));
/**
 * A finger that comes down on the cross keeps it, however far it strays.
 * @type {Map<number, { isOnCross: boolean, actions: string[] }>}
 */
const fingers = new Map();

/**
 * Where a finger is from the centre of something round, in radii.
 * @type {(finger: PointerEvent, round: Element) => [number, number]}
 */
function offset({ clientX, clientY }, round) {
  const { x, y, width } = round.getBoundingClientRect();
  return [((clientX - x) * 2) / width - 1, ((clientY - y) * 2) / width - 1];
}

/** @type {(finger: PointerEvent, round: Element) => boolean} */
const isOn = (finger, round) => Math.hypot(...offset(finger, round)) < REACH;

/** @type {(finger: PointerEvent) => string[]} */
function directions(finger) {
  const [x, y] = offset(finger, cross);
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const slope = Math.abs(y / x);
  const across = slope < STEEP ? [x < 0 ? "Left" : "Right"] : [];
  return slope > SHALLOW ? [...across, y < 0 ? "Up" : "Down"] : across;
}

/** @type {(finger: PointerEvent) => string[]} */
const pressed = (finger) => buttons.filter((it) => isOn(finger, it)).map((it) => it.dataset.action ?? "");

/** @returns {void} */
function report() {
  const down = [...fingers.values()].flatMap((finger) => finger.actions);
  for (const light of lights) light.classList.toggle("down", down.includes(light.dataset.action ?? ""));
  touch(down);
}

/** @type {(finger: PointerEvent, isOnCross: boolean) => void} */
function place(finger, isOnCross) {
  fingers.set(finger.pointerId, { isOnCross, actions: (isOnCross ? directions : pressed)(finger) });
  report();
}

/** @returns {void} */
export function startTouch() {
  const show = (/** @type {boolean} */ isOn) => document.body.classList.toggle("touch", isOn);
  // When the finger lifts, so that what it has tapped hasn't moved from under it.
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType !== "touch") return;
    show(true);
    report();
  });
  element("game", HTMLElement).addEventListener("keydown", () => show(false));

  for (const id of ["left-pad", "right-pad"]) {
    const pad = element(id, HTMLElement);
    pad.addEventListener("pointerdown", (finger) => {
      pad.setPointerCapture(finger.pointerId);
      place(finger, pad.contains(cross) && isOn(finger, cross) && pressed(finger).length === 0);
    });
    pad.addEventListener("pointermove", (finger) => {
      const known = fingers.get(finger.pointerId);
      if (known) place(finger, known.isOnCross);
    });
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId) && report());
  }
}
