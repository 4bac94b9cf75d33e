// Calls functions between the page and a worker.

/**
 * Answers the other side's calls with `handlers`, and returns a function that calls one of its handlers.
 * @param {{postMessage: (message: unknown) => void, onmessage: ((event: MessageEvent) => void) | null}} port
 * @param {Record<string, (...values: any[]) => unknown>} handlers
 * @returns {(name: string, ...values: unknown[]) => Promise<any>}
 */
export function connectRpc(port, handlers) {
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let calls = 0;

  port.onmessage = async ({ data }) => {
    const { id, name, values, result, error } = data;
    if (name) {
      try {
        port.postMessage({ id, result: await handlers[name](...values) });
      } catch (thrown) {
        port.postMessage({ id, error: String(thrown) });
      }
      return;
    }
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };

  return (name, ...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, name, values });
    });
}
