"""What a served page shows when its server is off."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.snorkeling import OPENING, SNORKELING

REGISTRATIONS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"


@pytest.fixture
def page(tabs, own_server):
    """Gives a tab at a table, whose service worker is active."""
    with tabs.browser.new_context(locale="de") as context:
        page = context.new_page()
        page.goto(own_server.link(own_server.resume(SNORKELING, OPENING), 0))
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        yield page


@contextmanager
def stopped(served):
    served.stop()
    try:
        yield
    finally:
        served.start()


@contextmanager
def other_program(url, status):
    """Answers every request at the port of `url` with that status."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<h1>Another program</h1>")

    with ThreadingHTTPServer(("127.0.0.1", urlsplit(url).port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            server.shutdown()


def test_a_reload_explains_in_the_readers_language_and_returns_to_the_table(own_server, page):
    with stopped(own_server):
        page.reload()
        expect(page.locator("h1")).to_have_text("Der Server ist nicht erreichbar")
        page.evaluate("""localStorage["reefloch.language"] = '"ja"'""")
        with other_program(own_server.url, 502):
            page.reload()
            expect(page.locator("h1")).to_have_text("サーバーに接続できません")
    expect(page.locator(".hand button")).to_have_count(5)
    assert page.evaluate("caches.keys()") == []
    assert page.evaluate(REGISTRATIONS) == 1


def test_another_program_on_the_port_is_shown_and_then_left_alone(own_server, page):
    with stopped(own_server), other_program(own_server.url, 200):
        page.reload()
        expect(page.locator("h1")).to_have_text("Another program")
        page.evaluate(f"async () => {{ while (await {REGISTRATIONS}); }}")
        page.reload()
        assert page.evaluate("navigator.serviceWorker.controller") is None
