"""Moves that need no Confirm, a second tap that confirms, dragging, and turns that end by themselves."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.lobby import go_home
from tests.support.browser.player import (
    DESKTOP,
    PHONE,
    moves_since,
    pause_clock,
    press,
    table_at,
    tap,
    wait_for,
)
from tests.support.situations import in_phase, link_to, setup_of
from tests.support.snorkeling import OPENING, SNORKELING, table

EMPTY_TURN = table("R2", "B0 B1 B4 G0 Y4").events


def with_stopped_clock(visit, link, **settings):
    page = visit(link, fresh=True, **settings)
    page.clock.install()
    page.reload()
    wait_for(page, ".stage button")
    pause_clock(page)
    return page


def test_a_cameras_move_is_shown_can_be_taken_back_and_is_then_sent_by_itself(served, visit):
    game = in_phase("move")
    page = with_stopped_clock(visit, link_to(served, game))
    move = game.view(0).legal_moves[-1]
    _, camera, island = move.split()
    arrived = page.locator(f"[data-key='island {island}'] [data-key='camera {camera} of 0']")
    for undo in (True, False):
        tap(page, f"[data-key='camera {camera}']")
        tap(page, f"[data-key='island {island}'] .ground")
        press(page, "Hint")  # which must not drop the move
        page.clock.run_for(1900)
        expect(page.locator(".prompt")).to_contain_text(f"goes to island {island}.")
        assert (arrived.count(), moves_since(served, page, game.events)) == (1, [])
        if undo:
            press(page, "Undo")
            assert arrived.count() == 0
        page.clock.run_for(5000 if undo else 100)
    served.until(lambda: moves_since(served, page, game.events)[:1] == [move])


@pytest.mark.parametrize("hurry", ["leaving", "setting"])
def test_a_card_is_laid_without_waiting(served, visit, hurry):
    game = in_phase("card", 2)
    link = served.link(served.resume(setup_of(game), game.events), 0)
    page = with_stopped_clock(visit, link, stored={"confirm": hurry != "setting"})
    state, (first, *_, last) = table_at(served, page), game.view(0).legal_moves
    if hurry != "setting":
        tap(page, f"[data-key='{first}']")  # a change of mind
    tap(page, f"[data-key='{last}']")
    if hurry == "leaving":
        go_home(page)
    served.until(lambda: state.referee.events()[len(game.events) :] == [last])


def test_an_action_is_explained_and_waits_for_a_second_tap(served, visit):
    game = in_phase("action")
    page = with_stopped_clock(visit, served.link(served.resume(setup_of(game), game.events), 0), locale="de")
    assert "action castle" in game.view(0).legal_moves
    press(page, "Burg")
    page.clock.run_for(10_000)
    expect(page.locator(".prompt")).to_contain_text("Burg wählen? Versetze zuletzt")
    assert moves_since(served, page, game.events) == []
    press(page, "Burg")
    served.until(lambda: moves_since(served, page, game.events) == ["action castle"])


def drag(page, source, target):
    """Drags with a finger on a phone, and otherwise with the mouse."""
    if page.viewport_size != PHONE:
        page.locator(source).drag_to(page.locator(target), force=True)
        return
    boxes = [page.locator(each).bounding_box() for each in (source, target)]
    start, end = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    screen = page.context.new_cdp_session(page)
    for kind, points in (("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    screen.detach()


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_cards_and_cameras_are_dragged(served, visit, size):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0), size)
    wait_for(page, ".prompt.yours")
    drag(page, "[data-key='card R1']", ".prompt")  # nowhere
    drag(page, "[data-key='card R0']", ".centre")
    wait_for(page, ".lane.legal")
    drag(page, "[data-key='card B4']", ".lane.legal .swimmer")
    served.until(lambda: moves_since(served, page, OPENING) == ["play R0", "place B4 1"])

    game = in_phase("move")
    move = game.view(0).legal_moves[-1]
    _, camera, island = move.split()
    (origin,) = [
        each["island"]
        for each in game.view(0).as_dict()["cameras"]
        if (each["seat"], each["camera"]) == (0, int(camera))
    ]
    page.goto(link_to(served, game))
    wait_for(page, ".island[data-drag]")
    drag(page, f"[data-key='island {origin}'] .ground", f"[data-key='island {island}'] .ground")
    served.until(lambda: moves_since(served, page, game.events)[:1] == [move])
    expect(page.locator(".ghost")).to_have_count(0)


def test_among_people_an_empty_turn_ends_by_itself_once_the_setting_is_on(served, visit):
    page = with_stopped_clock(visit, served.link(served.resume(SNORKELING, EMPTY_TURN), 0))
    page.clock.run_for(10_000)
    expect(page.locator(".end")).to_be_enabled()
    press(page, "Menu")
    page.get_by_label("Among friends too").check()
    press(page, "Close")
    page.clock.run_for(1999)
    expect(page.locator(".prompt")).to_have_text("No card fits, so your turn ends.")
    assert moves_since(served, page, EMPTY_TURN) == []
    page.clock.run_for(4001)
    served.until(lambda: moves_since(served, page, EMPTY_TURN)[:1] == ["end"])
