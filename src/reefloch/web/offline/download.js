// Downloads the engine: Pyodide, and our Python.

/**
 * @typedef {Record<string, Blob>} EngineFiles  by name, decompressed
 * @typedef {{name: string, url: string, size: number}} Part  an item of engine/parts.json
 */

/** The service worker's cache. */
const CACHE = `reefloch ${new URL(".", location.href)}`;

/**
 * Fetches one part. The site holds it gzipped, as not every file host compresses.
 * @param {Part} part
 * @param {(bytes: number) => void} received
 */
async function fetchPart({ url }, received) {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const cached = await cache?.match(url);
  const response = cached ?? (await fetch(url));
  if (!response.ok || !response.body) throw new Error(`${url} is missing`);
  const copy = cached ? null : response.clone();
  const counter = new TransformStream({
    transform(chunk, next) {
      received(chunk.length);
      next.enqueue(chunk);
    },
  });
  const content = await new Response(
    response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).blob();
  // The checksum of gzip has passed, so the service worker need not download this part again. Neither need a
  // second try, after an interrupted first one.
  if (copy) await cache?.put(url, copy).catch(() => {});
  return content;
}

/**
 * Fetches every part of the engine.
 * @param {(share: number) => void} progress  called with a number from 0 to 1
 * @returns {Promise<EngineFiles>}
 */
export async function downloadEngine(progress) {
  /** @type {Part[]} */
  const parts = await (await fetch("engine/parts.json")).json();
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  let done = 0;
  /** @param {number} bytes */
  const received = (bytes) => {
    done += bytes;
    progress(done / total);
  };
  const fetching = parts.map(async (part) => [part.name, await fetchPart(part, received)]);
  await Promise.allSettled(fetching); // so that a second try never runs beside the first
  return Object.fromEntries(await Promise.all(fetching));
}
