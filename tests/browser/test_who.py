"""One person has one record, whatever they type and however many devices they use."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import LOOKS, audit
from tests.support.browser.lobby import (
    give_name,
    go_home,
    in_menu,
    insecure,
    introduce,
    known,
    pick,
    shown_link,
    stored_players,
    submit_as,
)
from tests.support.browser.people import device_of, with_a_game
from tests.support.browser.player import DESKTOP, press, table_at, wait_for
from tests.support.browser.tabs import INERT_FILE
from tests.support.players import Person, club_of
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS

TWO_BOT_SEATS = {"bots.snorkeling": {"seats": [{"person": 0}, {"bot": "easy"}]}}


def set_up(page, label="Play against bots", start="Start the game"):
    page.get_by_role("article", name="Snorkeling").get_by_text(label).click()
    press(page, start)


def resign(page, name):
    in_menu(page, name, "Resign")
    press(page, "Resign")
    wait_for(page, ".result, .recap")


def take_a_turn(served, page):
    """Makes a move for each person at the table, as a game counts only for those who have moved."""
    wait_for(page, ".prompt.yours, .cover")  # the page itself ends a turn with no choice
    table = table_at(served, page)
    keys = page.evaluate("table => JSON.parse(localStorage[`reefloch.table.${table}`]).keys", table.id)
    clients = {
        client.table["yours"][0]: client for client in (served.connect(table.id, key).sync() for key in keys)
    }
    while clients:
        served.until(lambda: table.to_move in clients)
        assert clients.pop(table.to_move).sync().move("end") is None


def test_a_familys_five_games_on_one_tablet_give_three_records(served, visit):
    page = visit(insecure(served.url), DESKTOP, stored=TWO_BOT_SEATS)

    def finish(name):
        take_a_turn(served, page)
        resign(page, name)
        go_home(page)

    set_up(page)
    submit_as(page, "Zoë", "Start the game")
    finish("Zoë")

    page.get_by_role("article", name="Snorkeling").get_by_text("Play against bots").click()
    press(page, "Someone else")
    introduce(page, "Anb")
    press(page, "Start the game")
    in_menu(page, "Anb", "Change name")
    give_name(page, "Ann")
    expect(page.locator(".people")).to_contain_text("Ann")
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    finish("Ann")

    set_up(page)
    expect(page.locator(".face-tiles bdi")).to_have_text(["Ann", "Zoë"])
    introduce(page, "zoe")
    expect(page.get_by_role("dialog")).to_contain_text("That name is like one on this device.")
    pick(page, "Zoë")
    finish("Zoë")

    set_up(page)
    introduce(page, "Granny")
    finish("Granny")

    page.get_by_role("article", name="Snorkeling").get_by_text("Play with friends").click()
    press(page, "2 players")
    press(page, "Add a player on this device")
    pick(page, "Ann")
    expect(page.locator(".face-tiles bdi")).to_have_text(["Granny", "Zoë"])
    pick(page, "Granny")
    press(page, "Start the game")
    finish("Granny")

    players = stored_players(page)
    assert players[0]["name"] == "Ann"  # who stays the device's current player
    results = {each["name"]: served.call("api/players/results", {"key": each["key"]}) for each in players}
    assert {name: len(each["results"]) for name, each in results.items()} == {"Zoë": 2, "Ann": 2, "Granny": 2}
    assert len({each["avatar"] for each in players}) == len(players) == 3


def test_a_name_is_needed_and_kept_and_back_does_not_return_to_the_form(served, visit):
    page = visit(served.url)
    set_up(page)
    expect(page.get_by_role("alert")).to_have_text("Type your name first.")
    page.keyboard.type("Ann")
    page.evaluate("history.back()")
    page.route("**/api/players", lambda route: route.abort(), times=1)
    set_up(page)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    press(page, "Start the game")
    wait_for(page, ".stage")
    page.evaluate("history.back()")
    expect(page.locator(".own-table")).to_have_count(1)
    assert len(stored_players(page)) == 1


@pytest.mark.parametrize("old_name", ["Player", "You"], ids=["none", "one that is refused now"])
def test_someone_who_played_without_a_name_is_asked_for_it_once(served, visit, old_name):
    page = visit(f"{served.url}{INERT_FILE}", stored={"name": old_name})
    page.route("**/api/players/profile", lambda route: None)  # held up, as on a slow connection
    page.goto(served.url)
    set_up(page)
    page.unroute_all()  # which lets them through
    pick(page, "Player")
    expect(page.get_by_role("dialog")).to_contain_text("Your games stay yours")
    give_name(page, "Ann")
    wait_for(page, ".stage")
    go_home(page)
    set_up(page)
    wait_for(page, ".stage")
    assert [each["name"] for each in stored_players(page)] == ["Ann"]


def test_a_newcomers_first_tap_leads_to_a_move_and_the_game_is_nobodys_until_they_claim_it(served, visit):
    page = visit(served.url)
    page.locator(".learn").first.click()
    wait_for(page, ".hand .pointed")
    lesson = table_at(served, page)
    assert (page.get_by_role("dialog").count(), stored_players(page)) == (0, [])
    go_home(page)
    set_up(page)
    submit_as(page, "Granny", "Start the game")
    wait_for(page, ".stage")
    go_home(page)
    page.get_by_text("Guided game, lesson 1").click()
    in_menu(page, "Player", "Add to My games")
    assert lesson.seats[0].player is None
    introduce(page, "Mia")
    served.until(lambda: lesson.seats[0].player)
    assert lesson.seats[0].player == stored_players(page)[0]["id"]
    expect(page.locator(".people")).to_contain_text("Mia")


def test_a_private_link_makes_no_player_until_someone_says_whose_seat_it_is(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page = visit(served.link(table, 1), stored=known("Cy"))
    in_menu(page, "Bo", "Add to My games")
    assert (len(stored_players(page)), table_at(served, page).seats[1].player) == (1, None)
    pick(page, "Cy")
    served.until(lambda: table_at(served, page).seats[1].player)


def test_one_rename_reaches_the_table_the_club_and_a_linked_device(served, visit):
    ann, _ = club_of(served, "Ann", "Bo")
    table = served.resume(SNORKELING, OPENING)
    ann.claim(table, 0)
    phone, rival = device_of(visit, ann, at=f"#t={table}"), visit(served.link(table, 1))
    tablet = device_of(visit, ann, at="#me")
    expect(tablet.locator(".player h2")).to_have_text("Ann")
    expect(phone.locator(".hand")).to_be_visible()
    in_menu(phone, "Ann", "Change name")
    give_name(phone, "Anna")
    expect(rival.locator(".prompt")).to_contain_text("Anna's turn")
    press(tablet, "Choose your picture")
    press(tablet, "Beard")
    expect(tablet.locator(".player h2")).to_have_text("Anna")
    assert (ann.page["members"][0]["name"], ann.profile["avatar"]) == ("Anna", "beard")


def test_my_games_points_out_the_doubles_of_an_earlier_release_and_merges_them(served, visit):
    people = [with_a_game(served, name) for name in ("Zoë", "Zoe", "Ann", "Ann")]
    page = visit(f"{served.url}#me", stored={"name": "Zoe", "players": known(*people)["players"]})
    expect(page.locator(".notice")).to_contain_text("Are Zoe and Zoë the same person?")
    audit(page)
    press(page, "Yes, the same")
    pick(page, "Zoë")
    audit(page)
    press(page, "Merge")
    expect(page.locator(".past-game")).to_have_count(2)
    expect(page.locator(".player h2")).to_have_text("Zoë")
    expect(page.locator(".notice")).to_contain_text("Are Ann and Ann the same person?")
    press(page, "No, different people")
    page.reload()
    for place in (0, 1):
        page.locator(".face-tiles button").nth(place).click()
        expect(page.locator(".face-tiles button").nth(place)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".face-tiles bdi")).to_have_text(["Ann", "Ann", "Zoë"])
    expect(page.locator(".notice")).to_have_count(0)


def test_linking_a_device_offers_a_merge_which_a_third_device_follows(served, visit):
    here, there = with_a_game(served, "Annie"), with_a_game(served, "Ann")
    phone = device_of(visit, there, at="#me")
    press(phone, "Name, link and data")
    press(phone, "Use on another device")
    link, tablet = shown_link(phone), device_of(visit, here)
    tablet.goto(link)
    pick(tablet, "Annie")
    press(tablet, "Merge")
    expect(tablet.locator(".past-game")).to_have_count(2)
    third = device_of(visit, here, there, at="#me")
    expect(third.locator(".past-game")).to_have_count(2)
    assert [len(stored_players(page)) for page in (tablet, third)] == [1, 1]


def test_puzzles_belong_to_a_player_and_follow_them(served, visit):
    ann, bo, puzzle = Person(served, "Ann"), Person(served, "Bo"), served.call("api/puzzles")[0]["id"]
    stored = {"name": "Bo", "players": known(ann, bo)["players"], f"solved.{puzzle}": True}
    tablet = visit(f"{served.url}#puzzles", stored=stored)
    expect(tablet.locator(".path .solved")).to_have_count(1)
    press(tablet, "Someone else")
    pick(tablet, "Ann")
    expect(tablet.locator(".playing-as bdi")).to_have_text("Ann")
    expect(tablet.locator(".path .solved")).to_have_count(0)
    tablet.goto(f"{served.url}#puzzle={puzzle}")
    expect(tablet.locator(".bar .solver")).to_have_text("Ann")
    audit(tablet, fits=True, axe=False)
    expect(device_of(visit, bo, at="#puzzles").locator(".path .solved")).to_have_count(1)


def test_a_visitor_is_taken_off_the_device_with_their_seat_and_stays_off(served, visit):
    visitor, table = Person(served, "Cy"), served.resume(SNORKELING, OPENING)
    visitor.claim(table, 0)
    page = device_of(visit, visitor, Person(served, "Ann"))
    expect(page.locator(".own-table")).to_have_count(1)
    page.get_by_role("link", name="My games").click()
    for label in ("Name, link and data", "Take off this device", "Take off this device"):
        press(page, label)
    wait_for(page, ".game-card")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_role("link", name="My games")).to_contain_text("Ann")
    assert ([each["name"] for each in stored_players(page)], visitor.profile["name"]) == (["Ann"], "Cy")
    assert KEYS[0] not in page.evaluate("JSON.stringify(localStorage)")


def test_a_deleted_players_name_and_words_leave_an_open_table(served, visit):
    ann, table = Person(served, "Ann"), served.resume(SNORKELING, OPENING)
    ann.claim(table, 0)
    assert served.connect(table, KEYS[0]).ask("say", seat=0, text="Hallo") is None
    bo = visit(served.link(table, 1), DESKTOP, locale="de")
    expect(bo.locator(".chat")).to_contain_text("Ann: Hallo")
    ann.call("players/delete")
    expect(bo.locator(".ranking")).to_contain_text("Ehemalig")
    for gone in ("Ann", "Hallo", "Former player"):
        expect(bo.locator(".room")).not_to_contain_text(gone)


@LOOKS
def test_the_question_can_be_read_and_tapped(served, visit, look):
    names = ("Ann", "Großmutter-Wilhelmine-XY", "さくら", "Bo", "Cy")
    page = visit(served.url, look.size, locale=look.locale, color_scheme=look.scheme, stored=known(*names))
    page.locator(".learn").first.click()
    wait_for(page, ".face-tiles")
    audit(page, axe=look.axe)
    introduce(page, "Anna")
    wait_for(page, ".who-dialog .lead")
    audit(page, axe=look.axe)
