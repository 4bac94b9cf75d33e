"""A seat stays its holder's, and a rated game is played out by those who began it."""

from playwright.sync_api import expect

from reefloch.protocol import limits
from tests.support.browser.audit import audit
from tests.support.browser.lobby import host_table, in_menu, insecure, sit
from tests.support.browser.people import device_of
from tests.support.browser.player import DESKTOP, press, table_at, wait_for
from tests.support.players import Person
from tests.support.snorkeling import OPENING, SNORKELING, about_to_be_beached
from tests.support.tables import KEYS

SMALLEST_PHONE = {"width": 375, "height": 553}


def test_sitting_down_in_one_tab_seats_the_other_too(served, visit):
    link = served.link(served.create())
    first = visit(link, fresh=True)
    second = first.context.new_page()
    second.goto(link)
    wait_for(second, ".sitting button")
    sit(first, "Ann")
    expect(second.locator(".people")).to_contain_text("AnnOn this device")
    expect(second.get_by_role("button", name="Sit down")).to_have_count(0)


def test_a_seat_that_passed_on_a_rivals_word_shows_no_hand_and_is_taken_back(served, visit):
    table = served.resume(SNORKELING, OPENING)
    ann, stranger = visit(served.link(table, 0)), visit(served.link(table), SMALLEST_PHONE)
    in_menu(stranger, "Bo", "I am Bo")
    expect(stranger.locator(".notice")).to_contain_text("Ann can approve that.")
    press(ann, "Yes, give it")
    expect(stranger.locator(".notice")).to_have_text(
        "A bot plays for you until this round ends, so that the seat's cards stay secret."
    )
    expect(stranger.locator(".hand button")).to_have_count(0)
    bo = visit(served.url, SMALLEST_PHONE, stored={f"table.{table}": {"keys": [KEYS[1]], "visited": 1}})
    bo.get_by_text("Take your seat back").click()
    expect(bo.locator(".notice")).to_contain_text("is on another device")
    audit(bo)
    press(bo, "Move it here")
    expect(bo.locator(".hand button").first).to_be_visible()
    expect(stranger.get_by_text("until this round ends")).to_have_count(0)
    expect(bo.locator(".notice")).to_have_count(0)


def test_a_replaced_tablet_asks_for_each_of_its_seats(served, visit):
    table = served.resume(("snorkeling", 3, {}), [])
    cy, tablet = visit(served.link(table, 2)), visit(served.link(table))
    for name in ("Ann", "Bo"):
        in_menu(tablet, name, f"I am {name}")
        press(cy, "Yes, give it")
        expect(cy.locator(".chat")).to_contain_text(f"The seat of {name} has moved")
    press(tablet, "Menu")
    expect(tablet.locator(".people small", has_text="On this device")).to_have_count(2)


def test_a_request_that_nobody_can_approve_says_what_to_do(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING, {1: "easy"})))
    in_menu(page, "Ann", "I am Ann")
    expect(page.locator(".notice")).to_contain_text("Nobody at this table can approve that.")
    expect(page.locator(".notice")).to_contain_text("I have played here before")
    audit(page)


def test_the_host_chooses_a_rated_game_in_sight_of_all_and_it_has_no_hints(served, visit):
    ann = host_table(visit, insecure(served.url))
    press(ann, "2 players")
    bo = visit(ann.get_by_label("send this link").input_value())
    expect(bo.locator(".rated-note")).to_contain_text("Just for fun")
    sit(bo, "Bo")
    expect(ann.locator(".lobby .rows")).to_contain_text("Bo")
    ann.get_by_label("Hints").check()
    ann.get_by_role("button", name="Rated").click()
    expect(bo.locator(".rated-note")).to_contain_text("a turn left for 14 days loses")
    press(ann, "Start the game")
    wait_for(bo, ".stage")
    assert table_at(served, ann).rated and not bo.get_by_role("button", name="Hint").is_visible()


def test_a_rated_game_says_why_it_waits_and_offers_no_way_round_its_absent_player(own_server, visit):
    table = own_server.resume(SNORKELING, OPENING, rated=True)
    seats = own_server.seats(table, 2)
    for seat in (0, 1, 0):
        assert seats[seat].sync().move("end") is None
    seats[1].socket.close()
    ann = visit(own_server.link(table, 0), SMALLEST_PHONE)
    expect(ann.locator(".prompt")).to_contain_text("Bo's turn, but they are not here")
    own_server.wait(60)
    expect(ann.locator(".prompt")).to_contain_text("It is rated, so nobody may take over.")
    audit(ann, fits=True)
    press(ann, "Menu")
    expect(ann.get_by_role("listitem").filter(has_text="Gone for").get_by_role("button")).to_have_text(
        ["Make host"]
    )
    own_server.wait(limits.RATED_TURN)
    expect(ann.locator(".ranking li").last).to_contain_text("Out of time")


def test_a_seat_that_a_bot_took_to_first_place_is_not_shown_as_a_win(served, visit):
    ann = Person(served, "Ann")
    table = served.resume(("snorkeling", 2, {"target": 5}), about_to_be_beached().events, rated=True)
    ann.claim(table, 0)
    page = device_of(visit, ann, at=f"#t={table}", size=DESKTOP)
    press(page, "red 0")
    in_menu(page, "Ann", "Let a bot play")
    question = page.get_by_role("dialog").filter(has_text="that can count as your loss")
    question.get_by_role("button", name="Let a bot play").click()
    press(page, "Continue")
    expect(page.locator(".result h2")).to_have_text("A bot finished first for you.")
    expect(page.locator(".ranking li").last).to_contain_text("Did not finish")
    expect(page.locator(".trophy")).to_have_count(0)
