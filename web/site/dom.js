// What the page's parts share: elements, dialogs, and files to and from the player.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * Has a button do something, and tell the player what it throws.
 * @param {string} id
 * @param {string} failure The title of that message.
 * @param {() => void | Promise<void>} action
 * @returns {void}
 */
export function onClick(id, failure, action) {
  element(id, HTMLButtonElement).addEventListener("click", async () => {
    try {
      await action();
    } catch (error) {
      tell(failure, messageOf(error));
    }
  });
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(title: string, detail: string) => void} */
export function tell(title, detail) {
  element("message-title", HTMLElement).textContent = title;
  element("message-detail", HTMLElement).textContent = detail;
  element("message", HTMLDialogElement).showModal();
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks for a file, or for all those in a folder. There are none if the player cancels.
 * @param {"file" | "folder"} kind
 * @returns {Promise<File[]>}
 */
export function pick(kind) {
  const input = document.createElement("input");
  input.type = "file";
  input.webkitdirectory = kind === "folder";
  input.click();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
  });
}
