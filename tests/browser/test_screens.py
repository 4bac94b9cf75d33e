"""A full table fits every screen, whatever the names and the language."""

import random

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, situations
from tests.support.browser.audit import LOOKS, NEXT_PAINT, SCREENS, audit, audit_dialog
from tests.support.browser.lobby import insecure
from tests.support.browser.player import DESKTOP, PHONE, by_script, click, go, play, press, table_id, wait_for
from tests.support.situations import LONG_NAMES, can_beach, crowded, find, in_phase, link_to
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS

TV = {"width": 1920, "height": 1080}
SMALLEST_TEXT = """(selector) => Math.min(...[...document.querySelectorAll(selector)].map((element) =>
    parseFloat(getComputedStyle(element).fontSize) * Math.abs(element.getScreenCTM?.().d ?? 1)))"""
CUT_SHORT = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""
SCROLLED = "list => [list.scrollTop, list.scrollHeight - list.clientHeight]"
OVERLAPS = """([these, those]) => {
    const boxes = (all) => [...document.querySelectorAll(all)].map((each) => each.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(these).filter((one) => boxes(those).some((other) => meet(one, other))).length;
}"""


def audit_screens(page, look):
    """Checks the layout on every screen. The look's own screen comes last, and gets axe too."""
    for width, height in SCREENS if look.size == PHONE else []:  # the phones have every language
        page.set_viewport_size({"width": width, "height": height})
        audit(page, fits=True, axe=False)
    page.set_viewport_size(look.size)
    audit(page, fits=True, axe=look.axe)


@LOOKS
def test_a_full_snorkeling_table_fits_and_is_accessible(served, visit, look):
    page = look.open(visit, served.url)
    for game in (situations.thirty_cards(), find("snorkeling", can_beach)):
        go(page, crowded(served, game))
        audit_screens(page, look)
    for target, then in ((".lane.legal:has(.diver[style*='1'])", ".confirm"), (".confirm .go", ".recap")):
        click(page, target)
        wait_for(page, then)
        audit_screens(page, look)
    for opener in page.locator(".bar button:not(.side-switch, .hint)").all():
        audit_dialog(page, opener, axe=look.axe)


@LOOKS
def test_a_full_loch_fits_and_is_accessible(served, visit, look):
    page = look.open(visit, served.url)
    for phase in (("bid", 16), ("card",), ("peek",), ("photo", 4), ("second_move",), ("action",)):
        go(page, crowded(served, in_phase(*phase)))
        audit_screens(page, look._replace(axe=look.axe and phase[0] in ("card", "photo", "action")))
    click(page, ".town .legal")
    audit_screens(page, look)
    audit_dialog(page, page.locator(".reporters button").first, axe=look.axe)
    last = find("lochness", lambda position, _: position["phase"] == "castle" and position["timer"] > 61)
    go(page, link_to(served, last))
    click(page, ".tray button")
    click(page, ".island.legal")
    click(page, ".island[data-proposed]")
    wait_for(page, ".recap")
    audit_screens(page, look)
    play([page], random.Random(1), act=by_script)
    audit_screens(page, look)


def test_the_form_for_a_new_table_cuts_no_seats_label_short(served, visit):
    page = visit(f"{served.url}#new=snorkeling")
    wait_for(page, ".rows select")
    assert page.evaluate(CUT_SHORT, ".rows bdi") == []


def test_the_bar_of_a_replay_holds_its_german_labels_sideways(served, visit):
    page = visit(served.url, {"width": 740, "height": 340}, locale="de")
    page.locator("input[type=file]").set_input_files(ROOT / "tests" / "records" / "snorkeling-2p-09.json")
    wait_for(page, ".transport")
    assert page.evaluate(CUT_SHORT, ".bar > *:not(h1)") == []


def test_the_log_is_at_its_end_once_a_wider_window_shows_it(served, visit):
    page = visit(link_to(served, find("snorkeling", can_beach)))
    wait_for(page, ".prompt.yours")
    page.set_viewport_size(DESKTOP)
    expect(page.locator(".log li").last).to_be_in_viewport()
    expect(page.locator(".log li").first).not_to_be_in_viewport()


def test_the_chat_follows_new_lines_unless_its_reader_has_scrolled_back(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page, bo = visit(served.link(table, 0), DESKTOP), served.connect(table, KEYS[1])
    chat = page.get_by_role("log")

    def say(text):
        assert bo.ask("say", seat=1, text=text + " and so on" * 15) is None
        expect(chat).to_contain_text(text)
        page.evaluate(NEXT_PAINT)
        return chat.evaluate(SCROLLED)

    *_, (top, end) = map(say, ["One", "Two", "Three", "Four"])
    assert top == pytest.approx(end, abs=1) and end > 30
    chat.evaluate("chat => chat.append(chat.firstChild)")  # as in a full chat, where the oldest line goes
    chat.evaluate("async chat => (await import('./dom/logs.js')).followLines(chat)")
    page.evaluate(NEXT_PAINT)
    top, end = chat.evaluate(SCROLLED)
    assert top == pytest.approx(end, abs=1)
    chat.evaluate("chat => { chat.scrollTop = 0 }")
    assert say("Five")[0] == 0


def test_very_large_cuts_none_of_six_short_names(served, visit):
    page = visit(link_to(served, situations.thirty_cards()), locale="ja", stored={"text": "largest"})
    wait_for(page, ".prompt.yours")
    page.evaluate(NEXT_PAINT)
    expect(page.locator(".head bdi")).to_have_count(6)
    assert page.evaluate(CUT_SHORT, ".head bdi") == []


def test_larger_text_is_kept_and_the_table_still_fits(served, visit):
    page = visit(link_to(served, in_phase("action")), {"width": 390, "height": 750})
    wait_for(page, ".prompt.yours")
    before = [page.evaluate(SMALLEST_TEXT, part) for part in (".prompt p", ".reporters bdi")]
    press(page, "Menu")
    page.get_by_label("Text size").select_option("largest")
    audit(page)
    page.reload()
    wait_for(page, ".prompt.yours")
    after = [page.evaluate(SMALLEST_TEXT, part) for part in (".prompt p", ".reporters bdi")]
    assert [round(new / old, 2) for old, new in zip(before, after, strict=True)] == [1.4, 1.4]
    audit(page, fits=True)


@pytest.mark.parametrize("size", [PHONE, {"width": 740, "height": 340}, DESKTOP], ids=str)
def test_a_refusal_and_a_hints_figures_cover_no_piece(served, visit, size):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0), size)
    press(page, "blue 4")
    expect(page.get_by_role("alert")).to_be_visible()
    assert page.evaluate(OVERLAPS, ["#toast", ".stage .card, .nameplate"]) == 0
    go(page, link_to(served, in_phase("castle")))
    press(page, "Hint")
    wait_for(page, ".chance")
    assert page.evaluate(OVERLAPS, [".chance", ".placed, .loch .island-sign"]) == 0


def test_a_tv_shows_the_invitation_and_large_text_and_follows_the_group(served, visit):
    table = served.create(bots=[None, None, *["easy"] * 3])
    tv = visit(insecure(served.link(table)), TV)
    expect(tv.locator(".qr svg")).to_be_in_viewport(ratio=1)
    ann, bo = served.connect(table, HOST), served.connect(table)
    assert [each.ask("sit", name=LONG_NAMES[n], key=KEYS[n]) for n, each in enumerate((ann, bo))] == [
        None
    ] * 2
    for game, pieces in (("snorkeling", ".card b"), ("lochness", ".lens, .laid b, .island-sign")):
        seats = [{"person": 0}, {"person": 1}, *[{"bot": "easy"}] * 3]
        plan = {"after": ann.sync().table["after"], "seats": seats, "options": {}, "timer": None}
        assert [ann.ask("arrange", game=game, **plan), ann.ask("start")] == [None, None]
        wait_for(tv, f".{game} .nameplate")
        tv.evaluate(NEXT_PAINT)
        assert tv.evaluate(SMALLEST_TEXT, f".stage :is(bdi, .points b, {pieces}), .prompt p") >= 28
        expect(tv.locator(".notice")).to_have_count(0)
        audit(tv, fits=True)
        answers = [ann.ask("stop", agree=True), bo.ask("stop", agree=True), ann.ask("rematch", lobby=True)]
        assert answers == [None] * 3
        table = ann.table["rematch"]
        ann, bo = served.connect(table, HOST, KEYS[0]), served.connect(table, KEYS[1])
        wait_for(tv, ".lobby")
        assert table_id(tv.url) == table
