// A worker for each long job. `src/platform/browser/job.rs` is the other end.

/** @type {WebAssembly.Module | undefined} */
let program;

/**
 * Keeps the compiled game, for each worker to run a copy of.
 * @type {(module: WebAssembly.Module) => void}
 */
export function useProgram(module) {
  program = module;
}

export class Job {
  percent = 0;
  /** @type {string | undefined} */
  output;
  /** @type {string | undefined} */
  failure;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /**
   * @param {string} kind
   * @param {string} work
   */
  constructor(kind, work) {
    this.#worker.onmessage = (/** @type {MessageEvent<number | string>} */ { data }) => {
      if (typeof data === "number") this.percent = Math.max(this.percent, data);
      else this.output = data;
    };
    this.#worker.onerror = (event) => {
      // Or else the page would take it for its own.
      event.preventDefault();
      this.failure ??= `the browser ended the work (${event.message ?? "it could not start"})`;
    };
    this.#worker.postMessage({ program, kind, work });
  }

  /** @returns {void} */
  stop() {
    this.#worker.terminate();
    this.failure ??= "the search was stopped";
  }
}
