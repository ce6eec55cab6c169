// Fetches and decodes for `src/web/assets.rs`.

/** How long to wait after a fetch that failed, in milliseconds. */
const RETRY_AFTER = 1500;

/**
 * The art that has been asked for. Sounds are large, and are left to the browser's cache.
 * @type {Map<string, Promise<ArrayBuffer>>}
 */
const art = new Map();
/** @type {() => void} */
export let fetchTheRest = () => {};
/** What the first picture doesn't need waits for this. */
const firstPicture = new Promise((resolve) => {
  fetchTheRest = () => resolve(undefined);
});

/**
 * A file under `assets/`. It goes on trying until it has it.
 * @type {(path: string) => Promise<ArrayBuffer>}
 */
export function fetchAsset(path) {
  if (path.startsWith("sound/")) return firstPicture.then(() => persist(path));
  const file = art.get(path) ?? persist(path);
  art.set(path, file);
  return file;
}

/**
 * Fetches art behind the first picture, one file at a time, so that play seldom waits for it.
 * @type {(paths: string[]) => Promise<void>}
 */
export async function prefetch(paths) {
  await firstPicture;
  for (const path of paths) await fetchAsset(path);
}

/** @type {(path: string) => Promise<ArrayBuffer>} */
async function persist(path) {
  for (;;) {
    const response = await fetch(new URL(`assets/${path}`, import.meta.url)).catch(() => undefined);
    const file = response?.ok && (await response.arrayBuffer().catch(() => undefined));
    if (file) return file;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
}

/**
 * A sound's samples, for each of its channels.
 * @type {(file: Uint8Array<ArrayBuffer>, rate: number) => Promise<Float32Array[]>}
 */
export async function decodeSound(file, rate) {
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(file.buffer);
  return Array.from({ length: sound.numberOfChannels }, (_, it) => sound.getChannelData(it));
}
