"""Motion, and how long it may take. The page's clock is turned by hand."""

import pytest
from playwright.sync_api import expect

from reefloch import new_game
from tests.support.browser.player import tap
from tests.support.situations import can_beach, find, link_to
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS

COUNT_MESSAGES = """
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({data}) => {
                window.newest = JSON.parse(data).after ?? window.newest;
            });
        }
    };"""
RECORD_MOTION = """() => {
    const {animate} = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (frames, timing) {
        const what = this.dataset.key ?? this.classList[0];
        animated.push({what, frames: frames.length, start: timing.delay});
        return animate.call(this, frames, timing);
    };
}"""


def test_five_long_turns_are_shown_one_by_one_in_under_eight_seconds(served, visit):
    game = new_game("snorkeling", 6, seed=3)
    while game.to_move != 0 or len(game.view(0).as_dict()["hand"]) < 10:
        game.apply("end")
    table = served.resume(("snorkeling", 6, {}), game.events)
    page = visit(served.url, pace="normal")
    page.add_init_script(COUNT_MESSAGES)
    page.clock.install()
    page.goto(served.link(table, 0))
    page.reload()
    expect(page.locator(".prompt.yours")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    assert served.connect(table, KEYS[0]).move("end") is None
    moves = 0
    for seat in served.seats(table, 6)[1:]:
        while seat.sync().game["legal_moves"]:
            plays = [move for move in seat.game["legal_moves"] if move.startswith("play")]
            assert seat.move(plays[0] if plays else "end") is None
            moves += 1
    assert moves > 15  # which would take over 9 s at the usual pace
    while page.evaluate("newest") != seat.game["after"]:
        pass
    lines = []
    while not page.locator(".prompt.yours").count():
        lines.append(page.locator(".log li").count())
        page.clock.run_for(100)
        assert len(lines) < 80
    assert len(set(lines)) >= moves


@pytest.mark.parametrize(("motion", "expected"), [("no-preference", ["card", "centre"]), ("reduce", [])])
def test_a_card_flies_unless_motion_is_reduced(served, visit, motion, expected):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0), pace="normal", reduced_motion=motion)
    page.evaluate(RECORD_MOTION)
    tap(page, "[data-key='card R0']")
    expect(page.get_by_role("img", name="Centre pile: red 0")).to_be_visible()
    assert [each["what"] for each in page.evaluate("animated")] == expected
    expect(page.locator(".ghost")).to_have_count(0)


def test_the_cards_turn_nessie_swims_space_by_space_and_then_the_cameras_flash(served, visit):
    def pass_scores(position, moves):
        return position["phase"] == "castle" and position["actions"]["bagpipes"] is None

    game = find("lochness", pass_scores, players=3)
    page = visit(link_to(served, game), pace="fast", reduced_motion="no-preference")
    game.apply("pass")
    spaces = [fact["count"] for fact in game.view(0).facts if fact["code"] == "nessie_moved"][-1]
    page.evaluate(RECORD_MOTION)
    tap(page, "[data-key=pass]")
    tap(page, ".confirm .go")
    expect(page.locator(".recap")).to_have_css("opacity", "1")
    animated = {each["what"].split()[0]: each for each in page.evaluate("animated")}
    starts = [animated[what]["start"] for what in ("face", "nessie", "flash", "score", "recap")]
    assert starts == sorted(set(starts))
    assert animated["nessie"]["frames"] == spaces + 1
    assert [int(score) for score in page.locator(".standing b").all_inner_texts()] == game.scores


def test_a_rounds_result_stays_until_it_has_been_read(served, visit):
    game = find("snorkeling", lambda position, moves: can_beach(position, moves) and position["round"] == 1)
    page = visit(served.url)
    page.clock.install()
    page.goto(link_to(served, game))
    tap(page, page.locator(".lane.legal:has(.diver[style*='1'])").first)
    tap(page, ".confirm .go")
    expect(page.locator(".recap")).to_contain_text("landed on the beach")
    page.clock.fast_forward(600_000)
    expect(page.locator(".round")).to_contain_text("Round 1")
    page.reload()
    expect(page.locator(".recap")).to_contain_text("landed on the beach")
    tap(page, ".recap button")
    expect(page.locator(".round")).to_contain_text("Round 2")
