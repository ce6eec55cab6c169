// The playground: one of the player's levels as text. It writes the file, and the game reloads it.

import { check, linkTo, play, starter, withPhysics } from "./arctangutan.js";
import { download, element, onClick, pick } from "./dom.js";
import { freePath, read, remove, tryWrite, under, watch } from "./files.js";
import { LEVELS, textOf } from "./saves.js";
import { showLink, site } from "./share.js";
import { box, showProblems } from "./sheet.js";
import { focusGame } from "./stage.js";

/** How long after the last key the text is saved, in milliseconds. */
const SETTLING = 300;
/** Holds the path of the level that was last open. */
const LAST_OPEN = "/page/playground";

const pane = element("playground", HTMLElement);
const chooser = element("levels", HTMLSelectElement);

/** The open level's file. A copy of a level that isn't the player's has none until it is changed. */
let path = "";
/** Whether the open level is such a copy. */
let isCopy = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let unsaved;
/** @type {{ fileName?: string, text?: string, path?: string }} */
let inPlay = {};

/** @type {(path: string) => string} */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * A path for a new level, so that none ever replaces another.
 * @type {(fileName: string) => string}
 */
const newPath = (fileName) =>
  freePath(`${LEVELS}/${nameOf(fileName).replace(/^\.+|\.(ron|txt)$/gi, "") || "level"}`, ".ron");

/** @returns {string[]} */
const ownLevels = () =>
  under(LEVELS).filter((it) => nameOf(it) !== "pack.ron" || it === `${LEVELS}/pack.ron`);

/** @type {(fileName?: string, text?: string, path?: string) => void} */
export function setLevel(fileName, text, stored) {
  const isNew = fileName !== undefined && fileName !== inPlay.fileName;
  inPlay = { fileName, text, path: stored };
  if (isNew && !pane.hidden && stored !== path) showLevelInPlay();
}

/**
 * Shows the level that is being played or edited, if one is.
 * @returns {boolean}
 */
function showLevelInPlay() {
  if (inPlay.path) show(inPlay.path, read(inPlay.path) === undefined ? inPlay.text : undefined);
  else if (inPlay.fileName) show(newPath(inPlay.fileName), inPlay.text);
  return inPlay.fileName !== undefined;
}

/** @type {(file: string, copied?: string) => void} */
function show(file, copied) {
  flush();
  [path, isCopy] = [file, copied !== undefined];
  box.value = copied ?? read(path) ?? "";
  box.scrollTo(0, 0);
  refresh();
  if (!isCopy) remember();
}

/**
 * Has a reload, or a later visit, come back to the open level.
 * @returns {void}
 */
function remember() {
  history.replaceState({ playground: path }, "", location.pathname + location.search);
  if (read(LAST_OPEN) !== path) tryWrite(LAST_OPEN, path);
}

/** @type {(file: string) => void} */
function open(file) {
  show(file);
  play(file);
}

/** @type {(fileName: string, text?: string) => void} */
function create(fileName, text) {
  const file = newPath(fileName);
  tryWrite(file, text ?? starter(file));
  open(file);
}

/** @returns {void} */
function openLast() {
  const own = ownLevels();
  const last = own.find((it) => it === read(LAST_OPEN)) ?? own[0];
  if (last) open(last);
  else create("my-level");
}

/** @returns {void} */
function refresh() {
  const paths = [...new Set([...ownLevels(), path])];
  chooser.replaceChildren(
    ...paths.map((it) => new Option(it.slice(LEVELS.length + 1), it, false, it === path)),
  );
  const { problems, omitted, isIce } = check(path, box.value);
  showProblems(problems, omitted);
  element("normal", HTMLElement).ariaPressed = String(isIce === false);
  element("ice", HTMLElement).ariaPressed = String(isIce === true);
}

/** @returns {void} */
function save() {
  clearTimeout(unsaved);
  // The editor, or another tab, may have taken the name since.
  if (isCopy && read(path) !== undefined) path = newPath(path);
  [unsaved, isCopy] = [undefined, false];
  tryWrite(path, box.value);
  remember();
  refresh();
  play(path);
}

/** @returns {void} */
function flush() {
  if (unsaved !== undefined) save();
}

/** @type {(isOpen: boolean) => void} */
function setOpen(isOpen) {
  flush();
  pane.hidden = !isOpen;
  document.body.classList.toggle("playground", isOpen);
  element("playground-button", HTMLElement).ariaPressed = String(isOpen);
  if (!isOpen) history.replaceState(null, "");
}

/** @type {(isIce: boolean) => void} */
function setPhysics(isIce) {
  const { scrollTop, scrollLeft } = box;
  box.value = withPhysics(path, box.value, isIce);
  box.scrollTo(scrollLeft, scrollTop);
  save();
  focusGame();
}

/** @returns {void} */
export function startPlayground() {
  box.addEventListener("input", () => {
    clearTimeout(unsaved);
    unsaved = setTimeout(save, SETTLING);
  });
  box.addEventListener("blur", flush);
  addEventListener("pagehide", flush);
  chooser.addEventListener("change", () => open(chooser.value));
  watch((changed) => {
    const text = read(path);
    if (pane.hidden || changed !== path || unsaved !== undefined || text === undefined) return;
    if (text === box.value) return;
    [box.value, isCopy] = [text, false];
    refresh();
  });

  onClick("playground-button", "No playground", () => {
    setOpen(Boolean(pane.hidden));
    if (!pane.hidden && !showLevelInPlay()) openLast();
    focusGame();
  });
  onClick("normal", "Mend this first", () => setPhysics(false));
  onClick("ice", "Mend this first", () => setPhysics(true));
  onClick("new", "No new level", () => create("my-level"));
  onClick("open", "This file can’t be opened", async () => {
    for (const file of await pick("file")) create(file.name, await textOf(file));
  });
  onClick("download", "Not downloaded", () => download(nameOf(path), box.value));
  onClick("delete", "Not deleted", () => {
    if (!confirm(`Delete ${nameOf(path)} from this browser?`)) return;
    if (!isCopy) remove(path);
    openLast();
  });
  onClick("share", "This level can’t be shared", () => showLink(linkTo(path, box.value, site)));

  /** @type {unknown} */
  const wasOpen = history.state?.playground;
  if (typeof wasOpen === "string" && read(wasOpen) !== undefined) {
    setOpen(true);
    open(wasOpen);
  }
}
