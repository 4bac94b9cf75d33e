// Reads the fragment of the page's address, which names the screen.

/**
 * Returns a fragment's fields. A link from a message may have taken punctuation along, so each value ends
 * where its letters, digits, hyphens and underscores do.
 * @param {string} hash
 * @returns {Map<string, string>}
 */
export function readFragment(hash) {
  const fields = hash.replaceAll("&amp;", "&").matchAll(/[#&]([a-z]+)(?:=([\w-]{0,64}))?/g);
  return new Map([...fields].map(([, name, value]) => [name, value ?? ""]));
}
