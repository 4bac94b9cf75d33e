"""A table is mended, stopped and played again without a new invitation, each person in their own browser."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.lobby import (
    change_rules,
    give_name,
    host_table,
    in_menu,
    insecure,
    introduce,
    known,
    say,
    sit,
    submit_as,
)
from tests.support.browser.player import DESKTOP, press, table_at, table_id
from tests.support.snorkeling import OPENING, SNORKELING

# Taps at one spot and a given time, and returns whether the page took the tap.
TAP_AT = """(button, value) => {
    const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1});
    return button.dispatchEvent(Object.defineProperty(tap, "timeStamp", {value}));
}"""


def started(served, visit, third="medium"):
    """Returns Ann's and Bo's pages, and the invitation, of a game in which a bot has the third seat."""
    ann = host_table(visit, insecure(served.url))
    link = ann.get_by_label("send this link").input_value()
    bo = visit(link, DESKTOP)
    sit(bo, "Bo")
    expect(ann.locator(".lobby .rows")).to_contain_text("BoConnected")
    ann.get_by_label("Seat 3").select_option(third)
    press(ann, "Start the game")
    expect(bo.locator(".stage")).to_contain_text(third.title())
    return ann, bo, link


def pair(served, visit):
    table = served.resume(SNORKELING, OPENING)
    return table, visit(served.link(table, 0), DESKTOP), visit(served.link(table, 1), DESKTOP)


def test_a_name_is_changed_in_mid_game_and_shown_as_it_was_written(served, visit):
    _, ann, bo = pair(served, visit)
    in_menu(ann, "Ann", "Change name")
    give_name(ann, "Bo\u200b")
    expect(ann.get_by_role("alert")).to_contain_text("already called that")
    give_name(ann, "iPad")
    expect(bo.locator(".prompt")).to_contain_text("iPad's turn")
    expect(bo.locator(".chat")).to_contain_text("Ann is now called iPad.")
    expect(ann.get_by_role("dialog")).to_contain_text("iPad")


def test_a_late_friend_is_announced_chats_changes_her_mind_and_gets_the_bots_seat(served, visit):
    ann, bo, link = started(served, visit)
    cy = visit(link)
    press(cy, "Join in")
    audit(cy)
    introduce(cy, "Cy")
    expect(ann.locator(".chat")).to_contain_text("Cy has come to the table.")
    press(cy, "Log & chat")
    say(cy, "Sorry, the bus")
    expect(bo.locator(".chat")).to_contain_text("Cy: Sorry, the bus")
    press(cy, "Back to the table")
    press(cy, "Play instead of Swirl")
    expect(bo.locator(".notice")).to_contain_text("Cy would like to play instead of Swirl.")
    press(cy, "Never mind")
    expect(bo.locator(".notice")).to_have_count(0)
    press(cy, "Play instead of Swirl")
    press(bo, "Yes, give it")
    expect(cy.locator(".hand")).to_be_visible()
    assert table_at(served, ann).roster.names() == ["Ann", "Bo", "Cy"]

    di = visit(link)  # for whom no seat is left
    press(di, "Watch and chat")
    introduce(di, "Di")
    expect(di.locator(".notice")).to_contain_text("can give you a seat in the next game")
    for label in ("Menu", "Stop the game", "Stop the game"):
        press(ann, label)
    for page in (bo, cy):
        press(page, "Yes, stop")
    press(ann, "Rematch")
    expect(ann.locator(".gathering")).to_contain_text("There is no seat for Di.")
    assert ann.get_by_role("button", name="Add a seat").evaluate(TAP_AT, 0)
    assert not ann.get_by_role("button", name="Start the game").evaluate(TAP_AT, 700)
    press(di, "Sit down")
    expect(di.locator(".people")).to_contain_text("DiOn this device")


def test_a_removed_guest_loses_the_chat_and_a_new_browser_must_ask(served, visit):
    ann = host_table(visit, insecure(served.url))
    link = ann.get_by_label("send this link").input_value()
    bo = visit(link)
    sit(bo, "Bo")
    press(ann, "Remove Bo")
    press(ann, "Cancel")
    say(ann, "Last chance")
    expect(bo.locator(".chat")).to_contain_text("Last chance")
    press(ann, "Remove Bo")
    press(ann, "Remove")
    expect(bo.locator(".notice")).to_contain_text("The host has removed you")
    for gone in (".chat", ".sitting"):
        expect(bo.locator(gone)).to_be_hidden()
    other = visit(link)
    submit_as(other, "Cy", "Sit down")
    expect(other.locator(".chat")).to_be_hidden()
    expect(ann.locator(".notice")).to_contain_text("Cy would like a seat.")
    press(ann, "Yes, give it")
    expect(other.locator(".people")).to_contain_text("CyOn this device")


def test_the_host_passes_the_role_on(served, visit):
    ann = host_table(visit, insecure(served.url))
    bo = visit(ann.get_by_label("send this link").input_value())
    sit(bo, "Bo")
    in_menu(ann, "Bo", "Make host")
    press(ann, "Make host")
    expect(bo.get_by_text("Start the game")).to_be_visible()
    expect(ann.get_by_text("Start the game")).to_have_count(0)


def test_a_bot_plays_on_for_someone_who_resigns_and_the_last_person_ends_the_game(served, visit):
    ann, bo, _ = started(served, visit)
    in_menu(bo, "Bo", "Resign")
    expect(bo.get_by_role("dialog", name="Resign")).to_contain_text("A bot plays on")
    press(bo, "Resign")
    expect(bo.locator(".notice")).to_have_text("A bot plays on, as you resigned.")
    in_menu(ann, "Ann", "Resign")
    expect(ann.get_by_role("dialog", name="Resign")).to_contain_text("This ends the game as a loss for you")
    press(ann, "Resign")
    expect(bo.locator(".result h2")).to_have_text("You resigned.")
    expect(bo.locator(".ranking li")).to_contain_text(["SwirlMediumWinner", "Resigned", "Resigned"])


def test_people_agree_to_stop_and_the_game_is_saved_and_replayed_under_another_id(served, visit):
    table, ann, bo = pair(served, visit)
    press(ann, "End turn and draw a card")
    for name, asker, other, answer in (("Ann", ann, bo, "Play on"), ("Bo", bo, ann, "Yes, stop")):
        expect(asker.locator(".notice")).to_have_count(0)
        press(asker, "Menu")
        press(asker, "Stop the game")
        press(asker, "Stop the game")
        expect(other.locator(".notice")).to_contain_text(f"{name} would like to stop")
        press(other, answer)
    expect(ann.locator(".result h2")).to_have_text("The game was stopped.")
    expect(ann.locator(".result .winner, .trophy")).to_have_count(0)
    with ann.expect_download() as download:
        press(ann, "Save the record")
    assert "end" in json.loads(Path(download.value.path()).read_text())["events"]
    ann.get_by_role("link", name="Replay and review").click()
    press(ann, "One move on")
    expect(ann.locator(".prompt")).to_contain_text("The game was stopped.")
    ann.wait_for_url("**/#r=*&at=*")
    assert table not in ann.url


def test_the_group_and_its_spectator_go_to_a_lobby_and_change_the_game(served, visit):
    ann, bo, link = started(served, visit, "hard")
    television = visit(link, DESKTOP)
    expect(television.locator(".stage")).to_be_visible()
    press(ann, "Menu")
    press(ann, "Stop the game")
    press(ann, "Stop the game")
    press(bo, "Yes, stop")
    bo.set_viewport_size(DESKTOP)
    bo.get_by_label("Your message").fill("Wait for me")
    press(ann, "Change game or seats")
    expect(bo.get_by_label("Your message")).to_be_hidden()
    bo.get_by_role("link", name="Go to the rematch").click()
    expect(bo.locator(".lobby").get_by_label("Your message")).to_have_value("Wait for me")
    press(ann, "Loch Ness")
    change_rules(ann, {"Hotel": True})
    expect(bo.locator(".lobby")).to_contain_text("Hotel")
    press(ann, "Start the game")
    for page in (ann, bo, television):
        expect(page.locator(".reporters")).to_contain_text("RazorHard")
        expect(page.get_by_role("heading", level=1)).to_have_text("Loch Ness")
    assert table_id(television.url) == table_id(ann.url) != table_id(link)


def test_a_guest_who_has_left_keeps_a_bot_in_the_rematch_and_is_invited_from_home(served, visit):
    ann, bo, link = started(served, visit)
    in_menu(bo, "Bo", "Resign")
    press(bo, "Resign")
    expect(bo.locator(".notice")).to_contain_text("you resigned")
    bo.get_by_role("link", name="Home").click()
    press(ann, "Menu")
    expect(ann.get_by_role("dialog")).to_contain_text("Not connected")
    press(ann, "Stop the game")
    press(ann, "Stop the game")
    press(ann, "Rematch")
    ann.wait_for_url(lambda url: table_id(url) != table_id(link))
    expect(ann.locator(".reef")).to_contain_text("BoBot")
    bo.reload()
    bo.get_by_text("A bot is playing for you").click()
    press(bo, "Take my seat back")
    expect(ann.locator(".reef")).not_to_contain_text("BoBot")


def test_a_rematchs_invitation_leads_a_player_to_their_seat(served, visit):
    ann, bo, link = started(served, visit)
    in_menu(bo, "Bo", "Resign")
    press(bo, "Resign")
    expect(bo.locator(".notice")).to_contain_text("you resigned")
    bo.goto("about:blank")
    for label in ("Menu", "Stop the game", "Stop the game", "Rematch"):
        press(ann, label)
    ann.wait_for_url(lambda url: table_id(url) != table_id(link))
    bo.goto(ann.url)
    press(bo, "Take my seat back")
    expect(ann.locator(".reef")).not_to_contain_text("BoBot")


def test_the_form_remembers_each_games_choices(served, visit):
    page = visit(f"{served.url}#new=snorkeling", stored=known("Ann"))
    press(page, "2 players")
    page.get_by_label("Seat 2").select_option("hard")
    change_rules(page, {"Points to win": 12})
    page.goto(f"{served.url}#new=lochness")
    expect(page.get_by_label("Seat 3")).to_have_value("easy")
    page.goto(f"{served.url}#new=snorkeling")
    expect(page.get_by_label("Seat 2")).to_have_value("hard")
    press(page, "Start the game")
    expect(page.locator(".stage")).to_be_visible()
    expect(page.locator(".chat")).to_be_hidden()
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("a score of 12 or more wins")


def test_unread_chat_is_marked_until_it_has_been_seen(served, visit):
    table = served.resume(SNORKELING, OPENING)
    ann, bo = visit(served.link(table, 0)), visit(served.link(table, 1), DESKTOP)
    say(bo, "Your move")
    expect(ann.locator(".unread")).to_have_text("1")
    ann.reload()
    ann.locator(".bar .side-switch:has(.unread)").click()
    expect(ann.locator(".unread")).to_have_count(0)


def test_chat_on_a_shared_device_is_signed_by_whoever_says_they_wrote_it(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page = visit(served.link(table, 0), DESKTOP)
    expect(page.locator(".hand")).to_be_visible()
    page.goto(served.link(table, 1))
    page.get_by_label("Who is writing?").select_option(label="Bo")
    say(page, "Hurry")
    expect(page.get_by_role("log")).to_have_text("Bo: Hurry")
    expect(page.get_by_label("Who is writing?")).to_have_value("")
