"""Any language, and no mouse."""

import random

import pytest
from playwright.sync_api import expect

from reefloch.games import RULESETS
from tests.support.browser.audit import LOOKS, audit, audit_dialog
from tests.support.browser.player import (
    DESKTOP,
    TIMEOUT_MS,
    by_keyboard,
    go,
    play,
    press,
    shown_scores,
    step,
    table_at,
    tap,
    wait_for,
)
from tests.support.situations import in_phase, last_round_at_the_loch, link_to, setup_of
from tests.support.snorkeling import OPENING, SNORKELING


@LOOKS
def test_the_screens_before_a_game_are_accessible(served, visit, look):
    page = look.open(visit, served.url)
    wait_for(page, ".game-card")
    expect(page.locator("html")).to_have_attribute("lang", look.locale)
    expect(page.locator("html")).to_have_attribute("data-theme", look.scheme)
    audit(page, axe=look.axe)
    for learn in page.locator(".learn").all():
        expect(learn).to_be_in_viewport(ratio=1)
    audit_dialog(page, page.locator(".hero button"), axe=look.axe)
    page.locator("a[href$=friends]").last.click()
    wait_for(page, "form > .big")
    audit(page, axe=look.axe)
    page.locator("form > .big").click()
    expect(page.locator(".newcomer input")).to_be_focused()
    page.keyboard.type("Ann")
    page.locator("form > .big").click()
    expect(page.locator(".invitation p").first).to_be_visible()
    audit(page, axe=look.axe)


def test_the_audit_finds_a_planted_fault(served, visit):
    page = visit(served.url)
    wait_for(page, ".game-card")
    page.evaluate("document.body.append(new Image(50, 50))")  # outside #app, where a redraw would remove it
    with pytest.raises(AssertionError, match="image-alt"):
        audit(page)


def tab_to(page, selector, key="Tab"):
    for _ in range(40):
        page.keyboard.press(key)
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"the keyboard cannot reach {selector}")


def start_by_keyboard(served, visit, name, variants):
    page = visit(served.url, DESKTOP)
    wait_for(page, ".game-card")
    tab_to(page, f"[href='#new={name}']")
    page.keyboard.press("Enter")
    wait_for(page, "form > .big")
    tab_to(page, ".newcomer input")
    page.keyboard.type("Ann\n")
    expect(page.locator("form > .big")).to_be_focused()
    tab_to(page, ".more-rules summary", key="Shift+Tab")
    page.keyboard.press("Enter")
    for variant in variants:
        tab_to(page, f"[data-key='option.{variant}'] input")
        page.keyboard.press("Space")
    if name == "snorkeling":
        tab_to(page, "[data-key='option.target'] input")
        page.keyboard.type("1")  # one point wins
    tab_to(page, "form > .big")
    page.keyboard.press("Enter")
    wait_for(page, ".prompt.yours, .recap")
    assert all(table_at(served, page).referee.options[variant] for variant in variants)
    return page


def finish_by_keyboard(served, page):
    play([page], random.Random(1), act=by_keyboard)
    assert shown_scores(page) == sorted(table_at(served, page).referee.state.scores, reverse=True)
    expect(page.get_by_role("button", name="Rematch", exact=True)).to_be_focused()
    spoken = page.locator("[aria-live] p").all_text_contents()
    assert spoken[-5:] == page.locator(".log li").all_text_contents()[-5:]
    assert spoken[-1].endswith("won the game.")


def move_with_three_keys(served, page, events):
    def has_moved():
        return table_at(served, page).referee.events() != events

    keys = 0  # a camera, its island, and that again
    for _ in range(TIMEOUT_MS // 100):  # short waits, as the page offers nothing while a move is on its way
        if keys < 3 and not has_moved():
            keys += step(page, random.Random(1), by_keyboard, patience=100) is not None
    served.until(has_moved)


def test_a_whole_game_of_snorkeling_by_keyboard_alone_with_moves_announced(served, visit):
    finish_by_keyboard(served, start_by_keyboard(served, visit, "snorkeling", ["recreational", "wrap"]))


def test_every_phase_and_the_end_of_loch_ness_by_keyboard_alone_with_moves_announced(served, visit):
    page = start_by_keyboard(served, visit, "lochness", ["hotel", "flash"])
    prompts = [key for key in RULESETS["lochness"].words if key.startswith("prompt.")]
    assert prompts
    for prompt in prompts:
        game = in_phase(prompt.removeprefix("prompt."))
        go(page, served.link(served.resume(setup_of(game), game.events), 0))
        move_with_three_keys(served, page, game.events)
    go(page, link_to(served, last_round_at_the_loch(players=3)))
    finish_by_keyboard(served, page)


def test_escape_cancels_a_move_and_a_key_held_down_makes_one(served, visit):
    page = visit(link_to(served, in_phase("peek", 2)), DESKTOP)
    wait_for(page, ".prompt.yours")
    tab_to(page, ".tray button")
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".confirm .go")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".tray button").first).to_be_focused()
    assert page.locator(".confirm").count() == 0


def test_one_table_mixes_languages_and_a_switch_is_remembered(served, visit):
    table = served.resume(SNORKELING, OPENING)
    ann, bo = visit(served.link(table, 0), locale="de-AT"), visit(served.link(table, 1), locale="ja-JP")
    tap(ann, "[data-key='card B4']")
    expect(ann.get_by_role("alert")).to_have_text("Blau 4 ist weder Rot noch eins höher als 2.")
    tap(ann, "[data-key='card R0']")
    expect(ann.locator(".log")).to_contain_text("Du hast Rot 0 gespielt.")
    expect(bo.locator(".log")).to_contain_text("Annは赤の0を出しました。")
    press(bo, "メニュー")
    bo.locator(".language select").select_option("de")
    expect(bo.locator(".log")).to_contain_text("Ann hat Rot 0 gespielt.")
    bo.reload()
    expect(bo.locator(".prompt")).to_contain_text("Ann ist dran.")
