"""Double taps, Back, redraws, a lost network and a browser that stores nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import NEXT_PAINT
from tests.support.browser.lobby import (
    change_rules,
    give_name,
    go_home,
    host_table,
    in_menu,
    insecure,
    known,
    say,
    sit,
)
from tests.support.browser.player import DESKTOP, press, table_at, wait_for
from tests.support.situations import in_phase, link_to
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS

# Taps one spot twice, as a finger does, on whatever is there each time.
DOUBLE_TAP = """async (target, gap) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    const landed = [];
    for (const value of [1e9, 1e9 + gap]) {
        const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
        Object.defineProperty(tap, "timeStamp", { value });
        const element = document.elementFromPoint(clientX, clientY);
        element.addEventListener("click", () => landed.push(value), { once: true });
        element.dispatchEvent(tap);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return landed.length;
}"""
TAPS_AT_ONE_INSTANT = """() => {
    window.hurried = true;
    addEventListener("click", (tap) => Object.defineProperty(tap, "timeStamp", { value: 1e9 }), true);
}"""
# While `sessionStorage.cut` is set, sockets go to a table that is refused before the upgrade.
CUTTABLE = """
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        constructor(url) {
            super(sessionStorage.cut ? url.replace("?", "/cut?") : url);
            window.socket = this;
        }
    };
"""
NO_STORAGE = (
    """Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied"); }})"""
)


def cut_off(page, ready=".prompt.yours"):
    page.add_init_script(CUTTABLE)
    page.reload()
    expect(page.locator(ready)).to_be_visible()
    page.evaluate("sessionStorage.cut = 1; socket.close()")
    expect(page.get_by_text("Reconnecting")).to_be_visible()


def reconnect(page):
    page.evaluate("delete sessionStorage.cut; dispatchEvent(new Event('online'))")


def test_a_double_tap_in_the_menu_takes_the_seat_back_once(served, visit):
    table = served.resume(SNORKELING, OPENING)
    assert served.connect(table, KEYS[1]).ask("hand_over", seat=1, bot="easy") is None
    page = visit(served.link(table, 1))
    press(page, "Menu")
    menu = page.get_by_role("dialog")
    assert menu.get_by_text("Take my seat back").evaluate(DOUBLE_TAP, 300) == 1
    expect(menu).to_contain_text("Let a bot play")


def test_typing_between_two_quick_taps_lets_the_second_count(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0), DESKTOP)
    page.evaluate(TAPS_AT_ONE_INSTANT)
    for text in ("one", "two"):
        say(page, text)
        expect(page.locator(".chat .lines")).to_contain_text(text)


def test_a_button_whose_answer_is_slow_acts_once(served, visit):
    page, requests = visit(served.url, stored=known("Ann")), []

    def hold(route):
        requests.append(route)
        page.evaluate("window.isHeld = true")

    page.route("**/api/guides", hold)
    for _ in range(3):
        page.get_by_text("Learn to play").first.click()
    page.wait_for_function("() => window.isHeld")
    requests[0].continue_()
    expect(page.get_by_text("Let's play")).to_be_visible()
    assert len(requests) == 1


def test_a_shared_devices_cover_ignores_even_a_slow_second_tap(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page = visit(served.link(table, 0))
    expect(page.locator(".hand")).to_be_visible()
    page.goto(served.link(table, 1))
    press(page, "I am Ann")
    page.locator(".end:enabled").click()
    assert page.locator(".cover h2").evaluate(DOUBLE_TAP, 900) == 1
    expect(page.locator(".hand")).to_be_hidden()


@pytest.mark.parametrize(("opener", "layer"), [("Rules", "dialog"), ("Log & chat", ".side")])
def test_back_and_escape_close_a_layer_and_only_then_does_back_leave(served, visit, opener, layer):
    page = visit(served.url)
    expect(page.locator(".games")).to_be_visible()
    page.goto(served.link(served.resume(SNORKELING, OPENING), 0))
    for close in (lambda: page.evaluate("history.back()"), lambda: page.keyboard.press("Escape")):
        press(page, opener)
        expect(page.locator(layer)).to_be_visible()
        close()
        expect(page.locator(layer)).to_be_hidden()
        expect(page.get_by_role("button", name=opener)).to_be_focused()
        expect(page.locator(".hand")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.locator(".games")).to_be_visible()


def test_back_puts_a_result_aside(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page = visit(served.link(table, 1))
    assert served.connect(table, KEYS[0]).ask("resign", seat=0) is None
    expect(page.locator(".result")).to_contain_text("You win!")
    page.evaluate("history.back()")
    expect(page.get_by_role("button", name="Result")).to_be_visible()


def test_typing_goes_on_in_the_chat_when_the_game_starts(served, visit):
    ann = host_table(visit, insecure(served.url))
    press(ann, "2 players")
    bo = visit(ann.get_by_label("send this link").input_value())
    sit(bo, "Bo")
    bo.get_by_label("Your message").press_sequentially("one")
    press(ann, "Start the game")
    expect(bo.locator(".play")).to_be_visible()
    bo.keyboard.type(" two three")
    expect(bo.get_by_label("Your message")).to_have_value("one two three")


def test_the_language_list_stays_open_and_focused_at_a_table(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0), DESKTOP)
    press(page, "Menu")
    page.get_by_role("combobox", name="Language").focus()
    for heading in ("メニュー", "Menü"):
        page.keyboard.press("ArrowDown")
        expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(heading)
    press(page, "Bot spielen lassen")
    expect(page.get_by_role("dialog").last).to_contain_text("Ein Bot spielt dann für dich")


def test_changes_made_offline_in_the_lobby_all_survive_a_reload(served, visit):
    table = served.create("lochness")
    ann = visit(f"{served.link(table)}&key={HOST}", fresh=True)
    cut_off(ann, ".game-choice")
    change_rules(ann, {"Hotel": True, "Blitzgewitter": True})
    expect(ann.locator(".notice")).to_have_count(1)
    ann.reload()
    reconnect(ann)
    for option in ("hotel", "flash"):
        expect(ann.locator(f"[data-key='option.{option}'] input")).to_be_checked()


def test_cancel_takes_back_a_move_that_was_confirmed_offline(served, visit):
    game = in_phase("peek")
    page = visit(link_to(served, game), DESKTOP, fresh=True)
    cut_off(page)
    page.locator(".tray button").first.click()
    press(page, "Confirm")
    expect(page.locator(".notice")).to_contain_text("Your move is waiting to be sent.")
    page.set_viewport_size({"width": 375, "height": 553})
    expect(page.locator(".offline")).to_be_visible()
    page.evaluate(NEXT_PAINT)
    expect(page.locator(".stage")).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(DESKTOP)
    press(page, "Cancel")
    expect(page.locator(".notice")).to_have_count(0)
    reconnect(page)
    in_menu(page, "Ann", "Change name")  # which is answered after anything that was still waiting
    give_name(page, "Anna")
    expect(page.locator(".people")).to_contain_text("Anna")
    assert table_at(served, page).referee.events() == game.events


def test_a_move_and_a_message_wait_through_a_reload_and_leave_from_the_home_screen(served, visit):
    table = served.resume(SNORKELING, OPENING)
    ann, bo = visit(served.link(table, 0), DESKTOP, fresh=True), visit(served.link(table, 1), DESKTOP)
    cut_off(ann)
    press(ann, "End turn and draw a card")
    say(ann, "In a tunnel")
    go_home(ann)
    ann.reload()
    expect(ann.locator(".notice")).to_contain_text(["Your move is waiting", "In a tunnel"])
    reconnect(ann)
    expect(bo.locator(".prompt")).to_contain_text("Your turn")
    expect(bo.get_by_role("log")).to_have_text("Ann: In a tunnel")
    expect(ann.locator(".notice")).to_have_count(0)


def test_a_browser_that_stores_nothing_warns_and_keeps_the_seat_through_a_reload(served, visit):
    page = visit(served.url, fresh=True)
    page.add_init_script(NO_STORAGE)
    page.reload()
    page.goto(served.link(served.resume(SNORKELING, OPENING), 0))
    expect(page.locator(".notice")).to_contain_text("This browser cannot save your seat.")
    assert KEYS[0] not in page.url
    page.reload()
    expect(page.locator(".hand button")).to_have_count(5)


def test_a_private_link_at_the_end_of_a_sentence_gives_the_seat(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0) + ").")
    expect(page.locator(".hand button")).to_have_count(5)


def test_what_a_shared_device_missed_is_told_without_anyones_secrets(served, visit):
    table = served.resume(SNORKELING, OPENING)
    stored = {f"table.{table}": {"keys": KEYS[:2], "visited": 1}}
    page = visit(served.link(table), stored=stored, fresh=True)
    page.add_init_script(CUTTABLE)
    page.reload()
    press(page, "I am Ann")
    expect(page.locator(".hand")).to_be_visible()
    page.evaluate("sessionStorage.cut = 1; socket.close()")
    for client in [*served.seats(table, 2)] * 2:
        assert client.sync().move("end") is None
    reconnect(page)
    expect(page.locator(".away li")).to_have_text(
        [f"{name} {did}." for name in ("Ann", "Bo") * 2 for did in ("played nothing", "drew a card")]
    )


def test_the_code_field_takes_a_whole_message_and_its_error_does_not_follow_to_the_table(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page, code = visit(insecure(served.url)), served.connect(table).sync().table["code"]
    for pasted in (f"Type this code: {code}!", f"Come and play ({served.link(table)})."):
        for text in ("see you at eight", pasted):
            page.get_by_label("code or an invitation").fill(text)
            page.keyboard.press("Enter")
            wait_for(page, ".stage" if text == pasted else "#toast:not(:empty)")
        assert (page.url, page.locator("#toast").text_content()) == (insecure(served.link(table)), "")
        go_home(page)


def test_the_arrow_keys_scroll_the_rules_as_soon_as_they_open(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0), DESKTOP)
    press(page, "Rules")
    wait_for(page, "dialog .rulebook")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => document.querySelector('dialog > .stack').scrollTop > 0")
    page.goto(f"{served.url}#rules=snorkeling")
    wait_for(page, ".rules-page")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => scrollY > 0")
