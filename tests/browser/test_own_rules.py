"""Sets up a game with changed rules and a helping hand."""

from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.lobby import (
    change_rules,
    give_name,
    host_table,
    insecure,
    known,
    submit_as,
)
from tests.support.browser.player import press, table_at, wait_for


def test_a_number_out_of_range_is_refused_and_the_table_shows_its_own_numbers(served, visit):
    page = visit(f"{served.url}#new=lochness", stored=known("Ann"))
    page.get_by_role("button", name="Junior").click()
    page.get_by_role("group", name="Helping hand").get_by_text("Ann").click()
    change_rules(page, {"Points for a whole Nessie": 13, "Length of the game": 500})
    press(page, "Start the game")
    expect(page.get_by_text("Choose a whole number from 20 to 99.")).to_be_visible()
    expect(page.get_by_label("Length of the game", exact=True)).to_be_focused()
    expect(page.locator("[data-key='option.hotel'] input")).to_be_disabled()
    press(page, "Less: Length of the game")
    change_rules(page, {"Head start: Ann": 7})
    audit(page)
    press(page, "Start the game")
    wait_for(page, ".nameplate .helped")
    options = table_at(served, page).referee.options
    assert [options[name] for name in ("timer_end", "actions", "head_start")] == [30, False, [7, 0, 0]]
    press(page, "Rules")
    for text in ("7 points to start with, and hints", "1. Cards", "reaches 30", "then score 13"):
        expect(page.locator(".rulebook")).to_contain_text(text)
    expect(page.locator(".rulebook")).not_to_contain_text("Castle")
    page.goto(f"{served.url}#new=lochness")
    expect(page.get_by_role("button", name="Our rules")).to_have_attribute("aria-pressed", "true")


def test_a_rename_or_a_move_in_the_lobby_keeps_the_focus(served, visit):
    ann = host_table(visit, insecure(served.url))
    ann.set_viewport_size({"width": 375, "height": 553})
    expect(ann.locator(".code")).to_be_in_viewport(ratio=1)
    ann.get_by_label("Change the name Ann").press("Enter")
    give_name(ann, "Anna")
    expect(ann.get_by_label("Change the name Anna")).to_be_focused()
    ann.get_by_label("Move Anna up").press("Enter")
    expect(ann.locator(".rows > li").last.get_by_label("Move Anna up")).to_be_focused()


def test_a_forms_refusal_does_not_stay_over_the_game(served, visit):
    page = visit(f"{served.url}#new=snorkeling")
    submit_as(page, "Open seat", "Start the game")
    expect(page.locator("#toast")).to_contain_text("choose another name")
    submit_as(page, "Ann", "Start the game")
    wait_for(page, ".stage")
    assert page.locator("#toast").text_content() == ""
