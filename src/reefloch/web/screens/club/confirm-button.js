// Builds the button for a club's command that is hard to take back.

import { button } from "../../dom/elements.js";

/**
 * @param {import("../../dom/program.js").Dispatch<import("./state.js").Event>} dispatch
 * @param {string} title
 * @param {string} help  says what follows from it, when the button is pressed
 * @param {import("../../net/protocol.js").AnyClubCommand} command
 * @param {import("../../storage/players.js").Player} [player]  who sends it, if not the one who is looking
 */
export function confirmButton(dispatch, title, help, command, player) {
  return button(title, () => dispatch({ type: "confirm", title, help, command, player }));
}
