"""A plug-in's game has no board, and the page goes on without it."""

import pytest
from playwright.sync_api import expect

from tests.support.snorkeling import OPENING, SNORKELING


@pytest.mark.usefixtures("with_dice")
def test_its_table_and_replay_say_so_and_the_home_page_lists_the_other_tables(own_server, visit):
    dice = own_server.resume(("dice", 2, {}), ["roll 1", "roll 2", "guess 3", "guess 4"])
    page = visit(own_server.link(own_server.resume(SNORKELING, OPENING), 0))
    expect(page.locator(".hand button")).to_have_count(5)
    for address in (own_server.link(dice, 0), f"{own_server.url}#r={dice}"):
        page.goto(address)
        expect(page.get_by_text("only programs can play it")).to_be_visible()
        page.goto(own_server.url + "#")
        expect(page.locator(".table-tile")).to_have_count(1)
        expect(page.locator(".learn")).to_have_count(2)
