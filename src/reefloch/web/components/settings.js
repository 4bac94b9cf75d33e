// Shows the settings, and applies the theme and the text size.

import { checkbox, h, icon, select } from "../dom/elements.js";
import { language, languageName, languages, t } from "../i18n/translate.js";
import { tablesAreLocal } from "../net/api.js";
import { PACES, TEXT_SIZES, THEMES } from "../storage/preferences.js";
import { stored } from "../storage/schema.js";
import { alertsSetting } from "./alerts-setting.js";

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** Applies the chosen text size and theme. It follows the system's theme if the choice is "auto". */
export function applyAppearance() {
  const theme = stored.theme.get();
  const dark = theme === "dark" || (theme === "auto" && PREFERS_DARK.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.documentElement.dataset.text = stored.text.get();
  PREFERS_DARK.onchange = applyAppearance;
}

/** Returns the language menu. A globe marks it, for someone who cannot read the current language. */
export function languageSwitch() {
  /** @param {string} tag */
  const change = (tag) => {
    stored.language.set(tag);
    dispatchEvent(new Event("languagechange"));
  };
  const label = { "aria-label": t("settings.language"), "data-key": "language" };
  return h(
    "span",
    { class: "language" },
    icon("globe"),
    select(
      languages.map((tag) => [tag, languageName(tag)]),
      language(),
      change,
      label,
    ),
  );
}

/** Returns the fields of the settings dialog. */
export function settings() {
  const paces = Object.keys(PACES).map((name) => [name, t(`pace.${name}`)]);
  const speed = select(paces, stored.pace.get(), stored.pace.set);
  return h(
    "div",
    { class: "settings" },
    h("label", { class: "field" }, t("settings.language"), languageSwitch()),
    h("label", { class: "field" }, t("settings.text"), appearance("text", TEXT_SIZES)),
    h("label", { class: "field" }, t("settings.pace"), speed),
    h("label", { class: "field" }, t("settings.confirm"), toggle(stored.confirm)),
    !tablesAreLocal() && h("label", { class: "field" }, t("settings.skip"), toggle(stored.skip)),
    h("label", { class: "field" }, t("settings.sound"), toggle(stored.sound)),
    h("label", { class: "field" }, t("settings.theme"), appearance("theme", THEMES)),
    !tablesAreLocal() && alertsSetting(),
  );
}

/**
 * Returns a list that stores a choice of appearance under `name`, and applies it.
 * @param {"text" | "theme"} name
 * @param {string[]} choices
 */
function appearance(name, choices) {
  const labelled = choices.map((choice) => [choice, t(`${name}.${choice}`)]);
  return select(labelled, stored[name].get(), (choice) => {
    stored[name].set(choice);
    applyAppearance();
  });
}

/**
 * Returns a checkbox that stores its state.
 * @param {typeof stored.sound} setting
 */
function toggle(setting) {
  return checkbox(setting.get(), (on) => {
    setting.set(on);
    dispatchEvent(new Event("settingchange"));
  });
}
