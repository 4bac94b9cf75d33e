// Tells a player that an organiser has given their place in a club to another device, and lets them undo that.

import { button } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import { answerRestoration } from "../net/api.js";
import { storeProfile } from "../net/players.js";
import { notice } from "./notices.js";
import { toastError } from "./overlays.js";

/** @import { Profile } from "../net/protocol.js" */

/**
 * @param {Profile[]} profiles
 * @param {(undone: boolean) => unknown} onAnswer
 * @param {string} [only]  the id of the one club that matters
 */
export function restorationNotices(profiles, onAnswer, only) {
  return profiles.flatMap(({ key, name, restorations }) =>
    restorations
      .filter(({ club }) => club.id === (only ?? club.id))
      .map(({ club }) => {
        const answer = (/** @type {boolean} */ undo) => () =>
          answerRestoration({ key, club: club.id, undo })
            .then((profile) => storeProfile(profile, key))
            .then(() => onAnswer(undo), toastError);
        return notice(
          t("restored", { name, club: club.name }),
          button(t("undo"), answer(true)),
          button(t("restored.ok"), answer(false)),
        );
      }),
  );
}
