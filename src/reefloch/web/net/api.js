export const UNREACHABLE = { code: "unreachable", message: "the server cannot be reached", details: {} };

/**
 * Gets `path`, or posts `body` to it. Throws the server's refusal.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response;
  let content;
  try {
    response = await fetch(path, body === undefined ? {} : post);
    content = await (response.headers.get("Content-Type")?.includes("json")
      ? response.json()
      : response.text());
  } catch {
    throw UNREACHABLE;
  }
  if (!response.ok) throw content.code ? content : UNREACHABLE;
  return content;
}

/** A key, or a request's id. Not `crypto.randomUUID`, which plain HTTP lacks. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(18));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
