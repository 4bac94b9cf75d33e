// Shows the settings, and applies the theme and the text size.

import { checkbox, h, icon, select } from "../dom/elements.js";
import { LANGUAGES, language, t } from "../i18n/translate.js";
import { tablesAreLocal } from "../net/api.js";
import { readStored, writeStored } from "../storage/local.js";
import {
  asksToConfirm,
  endsEmptyTurns,
  PACES,
  soundIsOn,
  TEXT_SIZES,
  THEMES,
} from "../storage/preferences.js";
import { alertsSetting } from "./alerts-setting.js";

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** Applies the chosen text size and theme. It follows the system's theme if the choice is "auto". */
export function applyAppearance() {
  const theme = readStored("theme", THEMES[0]);
  const dark = theme === "dark" || (theme === "auto" && PREFERS_DARK.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.documentElement.dataset.text = readStored("text", TEXT_SIZES[0]);
  PREFERS_DARK.onchange = applyAppearance;
}

/** Returns the language menu. A globe marks it, for someone who cannot read the current language. */
export function languageSwitch() {
  /** @param {string} tag */
  const change = (tag) => {
    writeStored("language", tag);
    dispatchEvent(new Event("languagechange"));
  };
  const label = { "aria-label": t("settings.language"), "data-key": "language" };
  return h(
    "span",
    { class: "language" },
    icon("globe"),
    select(Object.entries(LANGUAGES), language(), change, label),
  );
}

/** Returns the fields of the settings dialog. */
export function settings() {
  const paces = Object.keys(PACES).map((name) => [name, t(`pace.${name}`)]);
  const speed = select(paces, readStored("pace", "normal"), (name) => writeStored("pace", name));
  return h(
    "div",
    { class: "settings" },
    h("label", { class: "field" }, t("settings.language"), languageSwitch()),
    h("label", { class: "field" }, t("settings.text"), appearance("text", TEXT_SIZES)),
    h("label", { class: "field" }, t("settings.pace"), speed),
    h("label", { class: "field" }, t("settings.confirm"), toggle("confirm", asksToConfirm())),
    !tablesAreLocal() && h("label", { class: "field" }, t("settings.skip"), toggle("skip", endsEmptyTurns())),
    h("label", { class: "field" }, t("settings.sound"), toggle("sound", soundIsOn())),
    h("label", { class: "field" }, t("settings.theme"), appearance("theme", THEMES)),
    !tablesAreLocal() && alertsSetting(),
  );
}

/**
 * Returns a list that stores a choice of appearance under `name`, and applies it.
 * @param {"text" | "theme"} name
 * @param {string[]} choices  the default first
 */
function appearance(name, choices) {
  const labelled = choices.map((choice) => [choice, t(`${name}.${choice}`)]);
  return select(labelled, readStored(name, choices[0]), (choice) => {
    writeStored(name, choice);
    applyAppearance();
  });
}

/**
 * Returns a checkbox that stores its state under `name`.
 * @param {string} name
 * @param {boolean} checked
 */
function toggle(name, checked) {
  return checkbox(checked, (on) => {
    writeStored(name, on);
    dispatchEvent(new Event("settingchange"));
  });
}
