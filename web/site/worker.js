// Does one job, with a copy of the game of its own.

import init, { work } from "./arctangutan.js";

/** @typedef {{ program: WebAssembly.Module, kind: string, work: string }} Order */

self.onmessage = async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    await init({ module_or_path: data.program });
    postMessage(work(data.kind, data.work));
  } catch (error) {
    reportError(error);
  }
};
