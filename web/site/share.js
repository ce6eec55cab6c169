// The dialog that hands over a link.

import { element } from "./dom.js";

/** Where links lead. */
export const site = location.origin + location.pathname;

const box = element("link", HTMLTextAreaElement);
const copy = element("copy", HTMLButtonElement);

/** @type {(link: string) => void} */
export function showLink(link) {
  box.value = link;
  copy.textContent = "Copy";
  element("sharing", HTMLDialogElement).showModal();
}

copy.addEventListener("click", async () => {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    copy.textContent = "Copied";
  } catch {
    copy.textContent = "Copy the selected text";
  }
});
