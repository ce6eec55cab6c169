// The game's files, as text in local storage. `src/platform/browser/files.rs` is the other end.

/** Sites under one host share its storage. */
const PREFIX = "arctangutan:";

/**
 * What storage has refused. It lasts as long as the page, so it can be played and exported.
 * @type {Map<string, string>}
 */
const unsaved = new Map();
/**
 * When each file and folder changed, if it has since the page opened.
 * @type {Map<string, number>}
 */
const changed = new Map();
/** @type {Array<(path: string) => void>} */
const watchers = [];
/** @type {string | undefined} */
let lastRefusal;

/**
 * Local storage, unless the browser forbids it.
 * @returns {Storage | undefined}
 */
function storage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(path: string) => string | undefined} */
export const read = (path) => unsaved.get(path) ?? storage()?.getItem(PREFIX + path) ?? undefined;

/** @type {(path: string) => number | undefined} */
export const size = (path) => read(path)?.length;

/** @type {(path: string) => number} */
export const modified = (path) => changed.get(path) ?? 0;

/**
 * Every file in a folder, or in one within it.
 * @type {(folder: string) => string[]}
 */
export function under(folder) {
  const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const paths = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...paths].filter((path) => path.startsWith(`${folder}/`)).sort();
}

/**
 * Replaces a file. It throws if storage refuses, which then keeps the old text.
 * @type {(path: string, text: string) => void}
 */
export function write(path, text) {
  if (!tryWrite(path, text)) throw new Error(trouble());
}

/**
 * The same, for a caller that leaves it to the page's warning to say that storage refused.
 * @type {(path: string, text: string) => boolean}
 */
export function tryWrite(path, text) {
  unsaved.set(path, text);
  try {
    localStorage.setItem(PREFIX + path, text);
    unsaved.delete(path);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    lastRefusal = isFull ? "this browser’s storage is full" : undefined;
  }
  note(path);
  return !unsaved.has(path);
}

/** @type {(path: string) => void} */
export function remove(path) {
  unsaved.delete(path);
  storage()?.removeItem(PREFIX + path);
  note(path);
}

/**
 * Why something is not, or will not be, saved.
 * @returns {string | undefined}
 */
export function trouble() {
  const isSound = storage() && unsaved.size === 0;
  return isSound ? undefined : (lastRefusal ?? "this browser forbids storage");
}

/**
 * The first of `stem.ron`, `stem-2.ron`… that is not taken, or the like for a folder.
 * @type {(stem: string, extension: string) => string}
 */
export function freePath(stem, extension) {
  for (let number = 1; ; number++) {
    const path = `${stem}${number > 1 ? `-${number}` : ""}${extension}`;
    if (read(path) === undefined && under(path).length === 0) return path;
  }
}

/**
 * Hears of each file that changes, here or in another tab.
 * @type {(watcher: (path: string) => void) => void}
 */
export const watch = (watcher) => void watchers.push(watcher);

/** @type {(path: string) => void} */
function note(path) {
  for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
    const part = path.slice(0, end);
    changed.set(part, Math.max(Date.now(), modified(part) + 1));
  }
  // Later, since it may be the game that is writing, and a watcher may call the game.
  for (const watcher of watchers) queueMicrotask(() => watcher(path));
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) note(key.slice(PREFIX.length));
});
