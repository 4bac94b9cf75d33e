"""Nobody loses their player: not to a wiped browser, a new address or a lost phone."""

from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.lobby import (
    give_name,
    go_home,
    insecure,
    introduce,
    pick,
    shown_link,
    stored_players,
)
from tests.support.browser.people import device_of, with_a_game
from tests.support.browser.player import DESKTOP, press, wait_for
from tests.support.browser.tabs import INERT_FILE
from tests.support.players import Person
from tests.support.server import serving
from tests.support.snorkeling import OPENING, SNORKELING


def test_a_wiped_browser_gets_its_players_seats_clubs_and_puzzles_back(served, visit):
    ann, table = with_a_game(served, "Ann").start_club(), served.resume(SNORKELING, OPENING)
    ann.claim(table, 0)
    ann.call("players/progress", solved=[served.call("api/puzzles")[0]["id"]])
    page = device_of(visit, ann)
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".record").get_by_role("link", name="The Puffins")).to_be_visible()
    press(page, "Add a player")
    with page.expect_response("**/api/device/players"):
        introduce(page, "Bo")
    page.goto(insecure(served.url) + "icon.svg")
    page.evaluate("localStorage.clear()")
    page.goto(insecure(served.link(table)))
    expect(page.locator(".hand button")).to_have_count(5)
    assert {each["name"] for each in stored_players(page)} == {"Ann", "Bo"}
    go_home(page)
    expect(page.get_by_role("link", name="The Puffins")).to_be_visible()
    page.get_by_role("link", name="More puzzles").click()
    press(page, "Someone else")
    pick(page, "Ann")
    expect(page.locator(".path .solved")).to_have_count(1)


def test_a_phone_at_a_new_address_gets_its_player_back_once_the_host_approves(own_server, visit):
    Person(own_server, "Bo")
    with_a_game(own_server, "Ann").start_club()
    host, phone = visit(own_server.url, DESKTOP), visit(insecure(own_server.url))
    press(phone, "I have played here before")
    give_name(phone, "Eve")
    press(host, "Answer")
    press(host, "None of these")
    expect(phone.get_by_role("alert")).to_contain_text("The host did not give you a player")

    give_name(phone, "ann")
    expect(phone.locator(".code")).not_to_be_empty()
    code = phone.locator(".code").inner_text()
    phone.reload()
    expect(phone.locator(".code")).to_have_text(code)
    audit(phone)
    expect(host.locator(".notice")).to_contain_text(code)
    press(host, "Answer")
    likeliest = host.locator(".known-player").first
    expect(likeliest).to_contain_text("Ann1 game")
    expect(likeliest).to_contain_text("The Puffins")
    audit(host)
    likeliest.click()
    press(host, "Give it back")
    expect(phone.get_by_role("link", name="The Puffins")).to_be_visible()
    expect(host.locator(".notice")).to_have_count(0)
    phone.get_by_role("link", name="My games").click()
    expect(phone.locator(".past-game")).to_have_count(1)


def test_on_a_public_server_a_returning_player_is_told_whom_to_ask(database, visit):
    with serving(database, public_url="https://games.example.org/") as served:
        page = visit(served.url)
        press(page, "I have played here before")
        expect(page.get_by_role("dialog")).to_contain_text("reefloch recover --player NAME")
        page.goto(served.url + INERT_FILE)  # before the server stops


def test_an_organiser_restores_a_member_who_has_rejoined_and_the_old_device_undoes_it(served, visit):
    ann = Person(served, "Ann").start_club()
    bo, again = with_a_game(served, "Bo").join(ann), Person(served, "Bobby").join(ann)
    club = f"#club={ann.club}"
    organiser, old = device_of(visit, ann, at=club, size=DESKTOP), device_of(visit, bo, at=club)
    press(organiser, "More… Bo")
    press(organiser, "Restore on a new device")
    new = device_of(visit, again)
    new.goto(shown_link(organiser))
    expect(new.locator("main")).to_contain_text("This link is for Bo alone.")
    press(new, "Return to the club")
    press(new, "Someone new")
    expect(new.get_by_label("Your name")).to_have_value("Bo")
    new.keyboard.press("Escape")
    press(new, "Return to the club")
    pick(new, "Bobby")
    expect(new.locator(".members li")).to_have_count(2)
    assert len(again.results) == 1

    expect(old.locator(".notice")).to_contain_text("An organiser has moved the place of Bo")
    go_home(old)
    wait_for(old, ".home-notices .notice")
    audit(old)
    press(old, "Undo")
    old.get_by_role("link", name="The Puffins").click()
    expect(old.locator(".playing-as bdi")).to_have_text("Bo")
