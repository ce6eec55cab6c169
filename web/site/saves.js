// The Saves dialog, and the warning that storage has failed.

import { decode, exportSaves, importSaves } from "./arctangutan.js";
import { download, element, onClick, pick, tell } from "./dom.js";
import { freePath, trouble, watch, write } from "./files.js";

/** The player's own levels. */
export const LEVELS = "/data/levels";
/** In bytes. The game refuses anything larger, so no more is read. */
const LARGEST_FILE = 16 << 20;

/** @type {(file: File) => Promise<string>} */
export async function textOf(file) {
  const bytes = await file.slice(0, LARGEST_FILE + 1).arrayBuffer();
  return decode(file.name, new Uint8Array(bytes)).replace(/^\uFEFF/, "");
}

/** @returns {void} */
function warn() {
  const warning = element("storage-warning", HTMLElement);
  warning.hidden = !trouble();
  warning.textContent = `Nothing new is being saved: ${trouble()}. Export it from Saves before you leave.`;
}

/** @returns {Promise<void>} */
async function addPack() {
  const all = await pick("folder");
  const [folder] = all[0]?.webkitRelativePath.split("/") ?? [];
  if (!folder) return;
  const files = all.filter(
    (it) => it.webkitRelativePath === `${folder}/${it.name}` && /\.ron$/i.test(it.name),
  );
  if (files.length === 0) throw new Error(`There is no .ron file in ${folder}.`);
  const texts = await Promise.all(files.map(textOf));
  const path = freePath(`${LEVELS}/${folder}`, "");
  for (const [index, file] of files.entries()) write(`${path}/${file.name}`, texts[index] ?? "");
  tell("Pack added", "It is a page of the map.");
}

/** @returns {void} */
export function startSaves() {
  warn();
  watch(warn);
  onClick("saves-button", "No saves", () => element("saves", HTMLDialogElement).showModal());
  onClick("export", "Not exported", () => download("arctangutan-saves.ron", exportSaves()));
  onClick("import", "Not imported", async () => {
    for (const file of await pick("file")) importSaves(await textOf(file));
  });
  onClick("add-pack", "The pack was not added", addPack);
}
