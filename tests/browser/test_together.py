"""Several browsers at one table, on a page that is not a secure context."""

import random
import re

import pytest
from playwright.sync_api import expect

from reefloch.client import join
from reefloch.protocol.commands import HandOver
from reefloch.protocol.fields import new_key
from reefloch.protocol.links import Link
from testbed.server import ServerProcess
from tests.support import apply
from tests.support.browser.lobby import add_player, change_rules, host_table, insecure, sit
from tests.support.browser.player import (
    by_script,
    pause_clock,
    play,
    press,
    shown_scores,
)
from tests.support.nginx import READ_TIMEOUT, club
from tests.support.server import HOME, serving
from tests.support.situations import last_round_at_the_loch, setup_of
from tests.support.snorkeling import OPENING, SNORKELING, about_to_be_beached
from tests.support.tables import KEYS, NAMES

# Redrawing in place leaves attributes in any order.
DRAWN = """[...document.querySelectorAll(":is(.prompt, .stage, .side) *")].map((element) =>
    [element.textContent, [...element.attributes].map(({name, value}) => `${name}=${value}`).sort()])"""


def reload_with_socket_exposed(page):
    """Lets the test reach the page's WebSocket as `socket`."""
    page.add_init_script("""
        const Real = WebSocket;
        window.WebSocket = class extends Real { constructor(url) { super(url); window.socket = this; } };
    """)
    page.reload()
    expect(page.locator(".stage")).to_be_visible()


def test_three_browsers_join_by_link_and_by_code_and_each_moves(served, visit):
    ann = host_table(visit, insecure(served.url))
    assert ann.evaluate("isSecureContext") is False
    bo = visit(ann.get_by_label("send this link").input_value())
    sit(bo, "Bo")
    cy = visit(insecure(served.url))
    cy.get_by_label("code").fill(ann.locator(".code").inner_text().lower())
    press(cy, "Join")
    sit(cy, "Cy")
    expect(ann.locator(".lobby .rows")).to_contain_text("Cy")
    change_rules(ann, {"Points to win": 1})
    expect(bo.locator(".lobby")).to_contain_text("Points to win: 1")
    press(ann, "Start the game")
    pages = ann, bo, cy
    play(pages, random.Random(2), taps=3, targets=[".end:enabled"])
    for page, others in zip(pages, (["Bo", "Cy"], ["Ann", "Cy"], ["Ann", "Bo"]), strict=True):
        for name in ("You", *others):
            expect(page.locator(".log")).to_contain_text(f"{name} played nothing")


def test_three_browsers_finish_through_a_reload_a_dropped_connection_and_a_crash(tmp_path, database, visit):
    rng, game = random.Random(2), last_round_at_the_loch(players=3)
    with serving(database) as earlier:
        table = earlier.resume(setup_of(game), game.events)
    with ServerProcess(tmp_path, database=f"sqlite:///{database}") as server:
        links = [insecure(str(Link(server.url, table, key))) for key in KEYS[:3]]
        pages = ann, bo, cy = [visit(link, stored={"confirm": False}) for link in links]
        play(pages, rng, 1)
        reload_with_socket_exposed(bo)
        play(pages, rng, 2)
        bo.evaluate("socket.close()")
        play(pages, rng, 2)
        server.kill()
        expect(ann.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        play(pages, rng, act=by_script)
        assert shown_scores(ann) == shown_scores(bo) == shown_scores(cy)
        press(bo, "Rematch")
        cy.get_by_role("link", name="Go to the rematch").click()
        expect(cy.locator(".stage")).to_contain_text("Round 1")
        assert cy.url == bo.url != ann.url
        assert server.complaints() == []


def test_a_phone_that_wakes_with_a_dead_socket_says_so_and_ends_equal_to_a_fresh_load(served, visit):
    table = served.resume(SNORKELING, OPENING)
    bo = visit(served.link(table, 1), fresh=True)
    bo.clock.install()
    reload_with_socket_exposed(bo)
    expect(bo.locator(".prompt")).to_contain_text("Ann's turn")
    pause_clock(bo)
    bo.evaluate("socket.onmessage = null; socket.send = () => {}; null")
    assert served.connect(table, KEYS[0]).move("end") is None
    bo.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bo.clock.run_for(3000)
    expect(
        bo.locator(".offline:visible, .prompt.yours").first
    ).to_be_visible()  # the page's clock stands still
    bo.clock.resume()
    expect(bo).to_have_title(re.compile("Your turn"))
    fresh = visit(served.link(table, 1))
    expect(fresh.locator(".prompt")).to_contain_text("Your turn")
    assert bo.evaluate(DRAWN) == fresh.evaluate(DRAWN)


@pytest.mark.usefixtures("home_network")
def test_invite_shows_no_loopback_address_and_opens_the_server_with_one_click(own_server, visit):
    host = host_table(visit, own_server.url)
    expect(host.get_by_text("only this computer")).to_be_visible()
    assert "127.0.0.1" not in host.locator(".lobby").inner_html()
    press(host, "Let phones on this network join")
    expect(host.locator(".qr svg")).to_be_visible()
    link = host.get_by_label("send this link").input_value()
    assert link.startswith(f"http://{HOME}:")
    sit(visit(link), "Bo")


def test_a_shared_device_covers_secrets_between_turns(served, visit):
    host = host_table(visit, insecure(served.url))
    press(host, "Copy")
    expect(host.get_by_role("alert")).to_contain_text("The link is")
    press(host, "2 players")
    add_player(host, "Bo")
    press(host, "Start the game")
    seen = []
    for _ in range(2):
        expect(host.get_by_text("Pass the device to")).to_be_visible()
        assert host.locator(".hand button, .prompt button").count() == 0
        assert not re.search(r"drew \w+ \d", host.locator(".play").text_content())
        seen.append(host.locator(".cover button").inner_text())
        host.locator(".cover button").click()
        host.locator(".end:enabled").click()
    assert sorted(seen) == ["I am Ann", "I am Bo"]


def test_a_shared_device_shows_a_rounds_result_with_nobodys_hand(served, visit):
    table = served.resume(SNORKELING, apply(about_to_be_beached(), "play R0").events)
    page = visit(served.link(table, 0))
    expect(page.locator(".hand")).to_be_visible()
    page.goto(served.link(table, 1))
    press(page, "I am Ann")
    page.locator(".lane.legal").click()
    press(page, "Confirm")
    expect(page.locator(".hand")).to_be_hidden()
    expect(page.locator(".recap")).to_contain_text("Bo landed on the beach")
    expect(page.locator(".diver[style*='0']")).to_have_count(1)


def test_a_private_link_moves_a_seat_and_the_home_page_lists_it(served, visit):
    ann = visit(insecure(served.link(served.resume(SNORKELING, OPENING), 0)))
    press(ann, "Menu")
    press(ann, "Private link")
    tablet = visit(ann.get_by_label("send this link").input_value())
    expect(tablet.locator(".hand button")).to_have_count(5)
    tablet.get_by_role("link", name="Home").click()
    expect(tablet.locator(".own-table")).to_contain_text("Your turn")


def test_a_spectator_sees_no_hand_and_gets_a_lost_seat_back_by_asking(served, visit):
    table = served.resume(SNORKELING, OPENING)
    bo, new = visit(served.link(table, 1)), visit(served.link(table))
    expect(new.locator(".lane")).to_have_count(2)
    assert new.locator(".hand button").count() == 0
    press(new, "Menu")
    new.get_by_role("listitem").filter(has_text=NAMES[0]).get_by_text(f"I am {NAMES[0]}").click()
    press(bo, "Yes, give it")
    expect(new.locator(".notice")).to_contain_text("A bot plays for you until this round ends")
    expect(bo.locator(".chat")).to_contain_text("The seat of Ann has moved")
    assert new.locator(".hand button").count() == 0
    client = served.connect(table, KEYS[1])
    assert client.ask("hand_over", seat=1, bot="easy") is None
    play([new], random.Random(1), taps=1, act=by_script, targets=[".recap button"])
    expect(new.locator(".hand button").first).to_be_visible()


def test_a_bot_stands_in_for_someone_gone_until_they_are_back(own_server, visit):
    table = own_server.resume(SNORKELING, OPENING)
    bo = visit(own_server.link(table, 1))
    expect(bo.locator(".prompt")).to_contain_text("Ann's turn")
    own_server.wait(60)
    press(bo, "Let a bot play")
    expect(bo.get_by_role("dialog")).to_contain_text("A bot will play for Ann")
    press(bo, "Let a bot play")
    expect(bo.locator(".prompt")).to_contain_text("Your turn")
    press(visit(own_server.link(table, 0)), "Take my seat back")
    expect(bo.locator(".chat")).to_contain_text("Ann is playing again")


def test_markup_in_names_and_chat_stays_text(served, visit):
    page = visit(served.link(served.create()))
    sit(page, "<img src=x>さくら🐢")
    page.get_by_label("Your message").fill("<script>alert(1)</script> {name}")
    press(page, "Send")
    expect(page.get_by_role("log")).to_have_text("<img src=x>さくら🐢: <script>alert(1)</script> {name}")


def test_a_whole_game_behind_nginx_under_a_path_after_a_silence_longer_than_its_time_out(
    tmp_path, postgres, visit
):
    with club(tmp_path, postgres.new_database()) as hosted:
        ann = host_table(visit, hosted.url.removesuffix("/"))
        invitation = ann.get_by_label("send this link").input_value()
        assert invitation.startswith(hosted.url)
        with join(invitation, "Bo") as bo, join(invitation, "Cy") as cy:
            expect(ann.locator(".lobby .rows")).to_contain_text("Cy")
            change_rules(ann, {"Points to win": 1})
            sockets = []
            ann.on("websocket", sockets.append)
            press(ann, "Start the game")
            ann.wait_for_timeout(1000 * (READ_TIMEOUT + 1))  # the silence is what is tested
            assert (sockets, bo._connection.times_connected) == ([], 1)
            for seat in (bo, cy):
                seat._request(HandOver(id=new_key(), seat=seat.view().seat, bot="medium"))
            play([ann], random.Random(1), act=by_script)
            assert sorted(shown_scores(ann)) == sorted(bo.view().as_dict()["scores"])
