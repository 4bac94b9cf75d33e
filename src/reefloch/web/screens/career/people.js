// Draws the people whom a player has played, to invite or avoid, and those whom they avoid.

import { say } from "../../components/people/words.js";
import { playerLabel } from "../../components/players/faces.js";
import { button, h } from "../../dom/elements.js";
import { dateText } from "../../i18n/time.js";
import { t } from "../../i18n/translate.js";
import { titleOf } from "../../net/catalogue.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { Dispatch } from "../../dom/program.js" */
/** @import { Acquaintance, Catalogue, KnownPerson, People } from "../../net/protocol.js" */
/** @import { Event } from "./state.js" */

/**
 * @param {Catalogue} catalogue
 * @param {string} key  the player's
 * @param {People} people
 * @param {Dispatch<Event>} dispatch
 */
export function peoplePanel(catalogue, key, { met, more, avoided }, dispatch) {
  /** @type {(each: KnownPerson, avoid: boolean) => Node} */
  const avoidButton = ({ person, name }, avoid) =>
    button(say(avoid ? "avoid" : "avoid.undo"), () => dispatch({ type: "avoid", key, person, name, avoid }));
  /** @param {Acquaintance} each */
  const metRow = (each) => {
    const { person, invite, game, at } = each;
    const ask = (/** @type {boolean} */ withdraw) => () =>
      dispatch({ type: "invite", key, person, withdraw });
    return row(
      each,
      invite === "free" ? `${titleOf(catalogue, game)} · ${dateText(at)}` : say(`people.${invite}`),
      invite === "free" && button(say("people.again"), ask(false), { class: "primary" }),
      invite === "invited" && button(t("ask.withdraw"), ask(true)),
      !each.on_device && avoidButton(each, true),
    );
  };
  const avoidedRows = avoided.map((each) => row(each, dateText(each.at), avoidButton(each, false)));
  return (
    met.length + avoided.length > 0 &&
    h(
      "section",
      { class: "panel stack met", "data-key": "people" },
      h("h2", {}, say("people")),
      met.length > 0 && h("ul", { class: "rows" }, met.map(metRow)),
      more && button(say("people.more"), () => dispatch({ type: "more_people" })),
      avoided.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, say("people.avoided", { count: avoided.length })),
          h("ul", { class: "rows" }, avoidedRows),
        ),
    )
  );
}

/**
 * @param {KnownPerson} each
 * @param {string} note
 * @param {Child[]} buttons
 */
function row(each, note, ...buttons) {
  return h(
    "li",
    { "data-key": each.person },
    h("div", {}, playerLabel(each), h("small", { "aria-live": "polite" }, note)),
    h("div", { class: "extras" }, ...buttons),
  );
}
