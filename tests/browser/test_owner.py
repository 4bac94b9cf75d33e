"""The question for the passphrase, and the owner's page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import GERMAN_PHONE, audit
from tests.support.browser.lobby import sit, submit_as
from tests.support.browser.player import press
from tests.support.owner import owners_link
from tests.support.server import serving


@pytest.fixture
def guarded(tmp_path, no_traceback):
    with serving(tmp_path / "tables.sqlite", passphrase="Nessie's tea") as served:
        yield served


def test_the_passphrase_is_asked_for_once_an_invitation_needs_none_and_the_owner_is_in_charge(guarded, visit):
    ann = visit(guarded.url)
    ann.get_by_role("article", name="Snorkeling").get_by_text("Play with friends").click()
    submit_as(ann, "Ann", "Make the table")
    field = ann.get_by_label("What is its passphrase?")
    field.fill("coffee")
    press(ann, "Come in")
    expect(ann.get_by_role("alert")).to_contain_text("That is not the passphrase")
    field.fill(" nessie\u2019s TEA")
    press(ann, "Come in")
    expect(ann.locator(".lobby")).to_be_visible()
    assert "nessie" not in str(ann.context.storage_state()).lower()
    bo = visit(ann.url)
    sit(bo, "Bo")

    owner = visit(owners_link(guarded))
    expect(owner.locator(".owner-figures dd")).to_have_text(["2", "2", "1", "0"])
    assert owner.url.endswith("#owner")
    owner.reload()
    owner.locator("li:has(bdi:text-is('Bo'))").get_by_role("button").click()
    expect(owner.get_by_role("dialog")).to_contain_text("they can come back as a new player")
    owner.get_by_role("dialog").get_by_role("button", name="Shut out").click()
    expect(bo.locator("main")).to_contain_text("has shut this player out")
    bo.get_by_role("link", name="Home").click()
    expect(bo.locator("main")).to_contain_text("has shut Bo out")
    expect(bo.locator(".up-next")).to_have_count(0)
    press(owner, "Close table")
    ann.evaluate("import('./components/toasts.js').then(({toast}) => toast('Bo has left.'))")
    expect(owner.get_by_role("dialog").get_by_role("button")).to_have_text(["Cancel", "Close table"])
    owner.get_by_role("dialog").get_by_role("button", name="Close table").click()
    expect(ann.locator("main")).to_contain_text("has closed this table")
    assert ann.locator("#toast").is_hidden()

    german = GERMAN_PHONE.open(visit, owners_link(guarded))
    expect(german.get_by_role("button", name="Entsperren")).to_be_visible()
    audit(german)
    owner.reload()
    expect(owner.locator("main")).to_contain_text("This link does not work, or not any more")
