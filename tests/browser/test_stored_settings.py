"""What the first release kept in `localStorage` still means the same."""

from playwright.sync_api import expect

from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS


def seat_at(table):
    return {f"table.{table}": {"keys": [KEYS[0]], "visited": 1_700_000_000_000}}


def test_a_stored_key_lists_its_table_and_holds_its_seat_in_a_guided_game(served, visit):
    table = served.resume(SNORKELING, OPENING, {1: "easy"})
    stored = seat_at(table) | {f"guide.{table}": True, f"introduced.{table}": True}
    page = visit(served.url, stored=stored)
    page.locator(f'a[href="#t={table}"]').click()
    expect(page.locator(".hand .legal").first).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
