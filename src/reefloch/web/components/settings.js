// Shows the settings, and applies the theme.

import { checkbox, h, icon, select } from "../dom/elements.js";
import { LANGUAGES, language, t } from "../i18n/translate.js";
import { tablesAreLocal } from "../net/api.js";
import { readStored, writeStored } from "../storage/local.js";
import { asksToConfirm, PACES, soundIsOn, THEMES } from "../storage/preferences.js";
import { alertsSetting } from "./alerts-setting.js";

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** Applies the chosen theme, and follows the system's if the choice is "auto". */
export function applyTheme() {
  const theme = readStored("theme", THEMES[0]);
  const dark = theme === "dark" || (theme === "auto" && PREFERS_DARK.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  PREFERS_DARK.onchange = applyTheme;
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
  const themes = THEMES.map((name) => [name, t(`theme.${name}`)]);
  const speed = select(paces, readStored("pace", "normal"), (name) => writeStored("pace", name));
  const theme = select(themes, readStored("theme", "auto"), (name) => {
    writeStored("theme", name);
    applyTheme();
  });
  return h(
    "div",
    { class: "settings" },
    h("label", { class: "field" }, t("settings.language"), languageSwitch()),
    h("label", { class: "field" }, t("settings.pace"), speed),
    h("label", { class: "field" }, t("settings.confirm"), toggle("confirm", asksToConfirm())),
    h("label", { class: "field" }, t("settings.sound"), toggle("sound", soundIsOn())),
    h("label", { class: "field" }, t("settings.theme"), theme),
    !tablesAreLocal() && alertsSetting(),
  );
}

/**
 * Returns a checkbox that stores its state under `name`.
 * @param {string} name
 * @param {boolean} checked
 */
function toggle(name, checked) {
  return checkbox(checked, (on) => writeStored(name, on));
}
