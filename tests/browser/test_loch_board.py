"""Loch Ness's board shows what matters in each phase, and is legible in crowded positions on every screen."""

from playwright.sync_api import expect

from tests.support.browser.audit import GERMAN_PHONE, SCREENS, audit
from tests.support.browser.legibility import illegible, not_enlarged
from tests.support.browser.player import click, go, moves_since, press, wait_for
from tests.support.situations import LONG_NAMES, find, in_phase, last_round_at_the_loch, link_to

# Only a table of bots has hints, and their names are short.
RENAME = "(all, names) => all.forEach((each, index) => { each.textContent = names[index % names.length] })"
SET_TEXT = "(size) => { document.documentElement.dataset.text = size }"


def late(phase):
    """Returns a game in that phase, in which the albums have filled and an island has three cameras."""

    def is_wanted(position, moves):
        islands = [camera["island"] for camera in position["cameras"]]
        is_crowded = max(map(islands.count, islands), default=0) == 3
        return position["phase"] == phase and position["round"] > 4 and len(moves) > 1 and is_crowded

    return find("lochness", is_wanted)


def faults_on_every_screen(page, sizes):
    names, faults = page.locator(".reporters bdi, .tray bdi"), {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        names.evaluate_all(RENAME, LONG_NAMES)  # each time, as a redraw would bring the short ones back
        for size in sizes:
            page.evaluate(SET_TEXT, size)
            faults[width, height, size] = illegible(page, ".stage")
    page.set_viewport_size({"width": 375, "height": 667})
    faults["enlarged"] = not_enlarged(page)
    return {screen: found for screen, found in faults.items() if found}


def test_a_crowded_board_is_legible_in_every_phase_and_with_a_hint(served, visit):
    page = GERMAN_PHONE.open(visit, served.url)
    for phase in ("bid", "action", "card", "peek", "castle", "bagpipes", "photo"):
        go(page, link_to(served, late(phase)))
        assert faults_on_every_screen(page, ["largest"]) == {}, phase
    go(page, link_to(served, late("move")))
    click(page, ".bar .hint")
    wait_for(page, ".arrowhead")
    assert faults_on_every_screen(page, ["normal", "largest"]) == {}
    audit(page, fits=True, axe=False)


def test_a_score_of_three_digits_leaves_room_for_what_three_players_hold(served, visit):
    page = visit(link_to(served, last_round_at_the_loch(players=3)))
    wait_for(page, ".holds")
    page.locator(".reporters .points > b").evaluate_all(RENAME, ["188"])
    page.locator(".reporters .photo-count").evaluate_all("all => all.map((each) => each.lastChild.data = 18)")
    page.set_viewport_size({"width": 375, "height": 667})
    assert illegible(page, ".stage") == []


def test_the_village_and_the_albums_take_the_lochs_place_on_a_phone(served, visit):
    page = visit(served.url)
    for phase, subject, way_back in (("action", ".town", "Village"), ("photo", ".album", "Photos")):
        go(page, link_to(served, in_phase(phase)))
        for shown, hidden, switch in ((subject, ".loch", "Loch"), (".loch", subject, way_back)):
            expect(page.locator(shown).first).to_be_visible()
            expect(page.locator(hidden).first).to_be_hidden()
            press(page, switch)


def test_a_bid_is_raised_and_lowered_and_one_that_can_only_be_0_is_made_for_the_player(served, visit):
    game = in_phase("bid", 4)
    page = visit(link_to(served, game))
    for name in ("Raise to 1", "Raise to 2", "Raise to 3", "Lower to 2", "Bid 2", "Confirm"):
        press(page, name)
    served.until(lambda: moves_since(served, page, game.events)[:1] == ["bid 2"])
    broke = find("lochness", lambda _, moves: list(moves) == ["bid 0"])
    page.goto(link_to(served, broke))
    expect(page.locator(".log")).to_contain_text("You bid 0.")
