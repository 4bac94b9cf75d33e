// Tells a player that an organiser has given their place in a club to another device, and lets them undo that.

import { button } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { answerRestoration } from "../../net/api.js";
import { storeProfile } from "../../net/players.js";
import { notice } from "../notices.js";

/** @import { AnswerRestoration, Profile } from "../../net/protocol.js" */

/**
 * @param {Profile[]} profiles
 * @param {(answer: AnswerRestoration) => unknown} answer
 * @param {string} [only]  the id of the one club that matters
 */
export function restorationNotices(profiles, answer, only) {
  return profiles.flatMap(({ key, name, restorations }) =>
    restorations
      .filter(({ club }) => club.id === (only ?? club.id))
      .map(({ club }) =>
        notice(
          t("restored", { name, club: club.name }),
          button(t("undo"), () => answer({ key, club: club.id, undo: true })),
          button(t("restored.ok"), () => answer({ key, club: club.id, undo: false })),
        ),
      ),
  );
}

/** @param {AnswerRestoration} answer */
export async function sendRestorationAnswer(answer) {
  await storeProfile(await answerRestoration(answer), answer.key);
}
