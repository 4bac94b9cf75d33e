// Reads the preferences that the settings dialog stores.

import { readStored } from "./local.js";

/**
 * The milliseconds between other players' moves, by the name of the pace.
 * @type {Record<string, number>}
 */
export const PACES = { slow: 1200, normal: 650, fast: 250, instant: 0 };
export const THEMES = ["auto", "light", "dark"];
export const TEXT_SIZES = ["normal", "large", "largest"];

export const pace = () => PACES[readStored("pace", "normal")] ?? PACES.normal;
export const soundIsOn = () => readStored("sound", true);
export const endsEmptyTurns = () => readStored("skip", false);
export const asksToConfirm = () => readStored("confirm", true);
