// Keeps and draws a table's chat: what people have said and done there, and what the player is writing.

import { form, h, select } from "../../../dom/elements.js";
import { memo } from "../../../dom/patch.js";
import { CHAT_KEPT, CHAT_LENGTH } from "../../../generated/constants.js";
import { personName, t } from "../../../i18n/translate.js";
import { hostCan } from "../../../net/api.js";
import { TableContext } from "./context.js";

/** @import { ChatLine, ChatUpdate, TableUpdate } from "../../../net/protocol.js" */
/** @import { Chat, Effect, Event, State, Step } from "../types.js" */

const HISTORY_MS = 1000; // lines that arrive this soon after the table are old ones, which need no toast
/** The lines that get a toast even while the chat is in sight. */
const WEIGHTY = ["recovered", "reclaimed", "host_passed", "stop_refused"];
const SPOKEN = ["said", "phrase"];

/**
 * @param {number} now
 * @param {string} draft
 * @returns {Chat}
 */
export function newChat(now, draft) {
  return { lines: [], draft, writer: "", inSight: false, openedAt: now, timedOut: [] };
}

/**
 * @param {State} state
 * @param {Partial<Chat>} changes
 * @param {Effect[]} effects
 * @returns {Step}
 */
const withChat = (state, changes, ...effects) => ({
  state: { ...state, chat: { ...state.chat, ...changes } },
  effects,
});

/**
 * @param {State} state
 * @param {Event} event
 * @returns {Step | false | undefined}
 */
export function reduceChat(state, event) {
  const { chat, table } = state;
  switch (event.type) {
    case "chat":
      return addLines(state, event.update);
    case "table":
      return table.removed && withChat(state, { lines: [] });
    case "edit chat":
      return withChat(state, event.changes);
    case "say": {
      const { draft: text, writer } = chat;
      const seat = table.yours.length > 1 ? Number(writer) : (table.yours[0] ?? null);
      return withChat(
        state,
        { draft: "", writer: "" },
        { type: "request", request: { type: "say", seat, text }, answer: { type: "line answered", text } },
      );
    }
    case "line answered":
      return Boolean(event.problem) && withChat(state, { draft: chat.draft || event.text });
  }
}

/**
 * Adds the lines that are new, and shows the last as a toast if it would otherwise be missed.
 * @param {State} state
 * @param {ChatUpdate} update
 */
function addLines(state, { lines, replace }) {
  const { chat, table, device } = state;
  const fresh = lines.filter((line) => line.number > (chat.lines.at(-1)?.number ?? 0));
  const kept = table.removed ? [] : (replace ? lines : [...chat.lines, ...fresh]).slice(-CHAT_KEPT);
  const late = lines.filter(({ code }) => code === "timed_out").map(({ name }) => name);
  const changes = { lines: kept, timedOut: late.length > 0 ? [...chat.timedOut, ...late] : chat.timedOut };
  const last = fresh.at(-1);
  if (!last || device.now - chat.openedAt < HISTORY_MS) return withChat(state, changes);
  const unseen = !chat.inSight && !isOwn(new TableContext(state), last) && !last.code.startsWith("stop");
  if (!unseen && !WEIGHTY.includes(last.code)) return withChat(state, changes);
  return withChat(state, changes, { type: "toast", text: sentence(inWords(state, last)) });
}

/**
 * @param {State} state
 * @returns {(Effect | false | null)[]}
 */
export function chatSubscriptions({ chat, lobby, play, table }) {
  const last = chat.lines.at(-1);
  return [
    { type: "keep draft", text: chat.draft, key: table.rematch },
    (lobby ?? play) && { type: "observe chat", key: lobby ? "lobby" : "play" },
    chat.inSight && last !== undefined && { type: "mark read", number: last.number },
  ];
}

/**
 * Returns whether there is anyone to talk to.
 * @param {TableUpdate} table
 */
export function hasCompany({ id, seats, guests, host_name }) {
  const people = seats.filter(({ person }) => person).length + guests.length + Number(host_name === null);
  return people > 1 && hostCan("invite", id);
}

/**
 * Returns how many lines others have written since the chat was last in sight.
 * @param {TableContext} context
 */
export function unreadLines(context) {
  const { chat, device, table } = context.state;
  if (chat.inSight || !hasCompany(table)) return 0;
  return chat.lines.filter(
    (line) => SPOKEN.includes(line.code) && line.number > device.read && !isOwn(context, line),
  ).length;
}

/**
 * @param {TableContext} context
 * @param {ChatLine} line
 */
function isOwn({ table, guest }, { name }) {
  return name === guest?.name || table.yours.some((seat) => table.seats[seat].name === name);
}

/** @param {TableContext} context */
export const chatIsHidden = ({ table, isMember }) =>
  !hasCompany(table) || table.removed || (table.guarded && !isMember);

/** @param {TableContext} context */
export function chatView(context) {
  const { table, isMember, shared, dispatch } = context;
  const { lines, draft, writer } = context.state.chat;
  /** @param {Partial<Chat>} changes */
  const edit = (changes) => dispatch({ type: "edit chat", changes });
  const writers = () => {
    const names = table.yours.map((seat) => [String(seat), context.nameOf(seat)]);
    const attributes = { required: true, "aria-label": t("chat.writer") };
    return select([["", t("chat.writer")], ...names], writer, (writer) => edit({ writer }), attributes);
  };
  const input = h("input", {
    value: draft,
    maxlength: CHAT_LENGTH,
    required: true,
    "aria-label": t("chat.write"),
    autocomplete: "off",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => edit({ draft: target.value }),
  });
  const list = { class: "lines", role: "log", tabindex: 0, "aria-label": t("chat"), "data-log": true };
  return h(
    "section",
    { class: "chat", hidden: chatIsHidden(context) },
    h("h2", {}, t("chat")),
    memo("lines", [lines], () =>
      h(
        "div",
        list,
        lines.map((line) => item(inWords(context.state, line))),
      ),
    ),
    // Whoever has gone to a rematch would never see what is said here.
    table.rematch
      ? isMember && h("p", { class: "fine" }, t("chat.closed"))
      : context.state.parts.strangers?.phraseBar(context),
    // It does not wait for the answer, so that more can be written while the connection is down.
    form(
      () => void dispatch({ type: "say" }),
      { hidden: !isMember || table.among_strangers || table.rematch !== null },
      h("div", { class: "stack" }, shared && memo("writers", [table, writer], writers)),
      h("div", { class: "inline" }, input, h("button", {}, t("chat.send"))),
    ),
  );
}

/**
 * Returns a line with the words of any fixed phrase, in the reader's language.
 * @param {State} state
 * @param {ChatLine} line
 * @returns {ChatLine}
 */
function inWords({ parts }, line) {
  if (line.code !== "phrase" || !parts.strangers) return line;
  return { ...line, text: parts.strangers.phraseText(String(line.text)) };
}

/** @param {ChatLine} line */
function sentence({ code, name, text }) {
  return t(`chat.${code === "phrase" ? "said" : code}`, { name: name ?? t("chat.host"), text });
}

/** @param {ChatLine} line */
function item(line) {
  const key = { "data-key": line.number };
  if (!SPOKEN.includes(line.code)) return h("p", { class: "fine", ...key }, sentence(line));
  return h(
    "p",
    key,
    h("b", {}, h("bdi", {}, personName(line.name ?? t("chat.host"))), ": "),
    h("bdi", {}, line.text),
  );
}
