import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import missing
from tests.support.browser import chromium
from tests.support.browser.player import PHONE, open_page

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright) or missing(chromium.HOW)
        # A name other than localhost makes the page an insecure context, as it is on a home network.
        arguments = ["--host-resolver-rules=MAP reef.test 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. The test fails on any error in a page."""
    pages, errors = [], []

    def visit(url, size=PHONE, **context):
        pages.append(open_page(browser, url, size, errors, **context))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert errors == []
