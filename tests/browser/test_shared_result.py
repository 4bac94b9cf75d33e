"""A rated result on a shared device."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.lobby import known
from tests.support.players import Person, duel, gather


@pytest.mark.parametrize("size", [(375, 553), (740, 340)], ids=str)
def test_each_rating_stands_under_its_players_name_and_the_buttons_stay_in_sight(served, visit, size):
    people = [Person(served, name) for name in ("Grandma Rosalind", "Mia", "Papa")]
    duel(*people[:2], rated=True)
    clients = gather(*people, rated=True)
    for client in clients[1:]:
        assert client.ask("resign", seat=client.seat) is None
    table = clients[0].table["id"]
    stored = known(*people) | {f"table.{table}": {"keys": [each.key for each in clients], "visited": 1}}
    page = visit(f"{served.url}#t={table}", dict(zip(("width", "height"), size, strict=True)), stored=stored)
    expect(page.locator(".ranking li")).to_contain_text(["takes the rating up", "down", "first rating"])
    expect(page.get_by_role("button", name="Save the record")).to_be_in_viewport(ratio=1)
    audit(page)
