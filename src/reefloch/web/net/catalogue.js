// What the server offers, in the reader's language.

import { h } from "../dom/elements.js";
import { language, useWords } from "../i18n/translate.js";
import { call, UNREACHABLE } from "./api.js";

/** @import { Catalogue, GameInfo } from "./protocol.js" */
/** @import { Game } from "../games/contract.js" */

/** The server's build when this page was loaded. */
let build = "";

/** @returns {Promise<Catalogue>} */
export async function loadCatalogue() {
  const tag = language();
  const [words, catalogue] = await Promise.all([
    call(`locales/${tag}.json`),
    call(`api/catalogue?language=${tag}`),
  ]);
  build ||= catalogue.build;
  useWords({ ...catalogue.words, ...words });
  document.documentElement.lang = tag;
  return catalogue;
}

/** The address and the stored keys bring the player back to their seat. */
export async function reloadIfUpgraded() {
  const catalogue = await call("api/catalogue").catch(() => null);
  if (catalogue && catalogue.build !== build) location.reload();
}

/**
 * Fetches a game's folder.
 * @param {GameInfo} info
 * @returns {Promise<Game>}
 */
export async function loadGame(info) {
  const folder = `games/${info.name}`;
  const [board, words] = await Promise.all([
    import(`../${folder}/index.js`),
    call(`${folder}/locales/${language()}.json`),
    loadStyle(`${folder}/pieces.css`),
    loadStyle(`${folder}/board.css`),
  ]);
  return { ...info, words: { ...info.words, ...words }, board };
}

/** @param {string} href */
function loadStyle(href) {
  return new Promise((resolve, reject) => {
    if (document.querySelector(`link[href="${href}"]`)) return resolve(null);
    const onerror = () => {
      link.remove(); // so that the next visit tries again
      reject(UNREACHABLE);
    };
    const link = h("link", { rel: "stylesheet", href, onload: resolve, onerror });
    document.head.append(link);
  });
}
