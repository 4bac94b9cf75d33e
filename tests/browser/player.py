"""Plays by clicks alone, choosing among what the page marks as possible."""

import math
import time

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1366, "height": 650}
# The first of these that is on the page gets the click.
TARGETS = [
    ".recap button",
    ".cover button",
    ".snorkeling:has(.lane[aria-pressed=true]) .hand .legal",
    ".lane.legal",
    ".hand .legal",
    ".end:enabled",
    ".island.legal .number circle",
    ".tray button:not([data-key=back])",
]
NEXT_TARGET = """targets => document.querySelector('.result') ? '.result'
    : !document.querySelector('.offline:not([hidden])')
    && targets.find(target => document.querySelector(target))"""
STATE = (
    "() => [document.querySelector('.play').dataset.after, document.querySelector('.table').innerHTML].join()"
)


def open_page(browser, url, size, errors):
    page = browser.new_context(viewport=size, reduced_motion="reduce").new_page()
    page.add_init_script("""localStorage['reefloch.pace'] ??= '"instant"'""")
    page.on("pageerror", lambda error: errors.append(str(error)))

    def note(message):
        # Chromium also logs each refusal and lost connection, which the page handles.
        if message.type == "error" and not message.text.startswith(
            ("WebSocket conn", "Failed to load resource")
        ):
            errors.append(message.text)

    page.on("console", note)
    page.goto(url)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def click_afresh(page, target):
    """Waits where the page would take the click for the second of a double tap."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if math.dist(spot, getattr(page, "last_spot", (-99, -99))) < 40:
        time.sleep(max(0, page.last_click + 0.45 - time.monotonic()))
    target.click()
    page.last_spot, page.last_click = spot, time.monotonic()


def step(page, rng):
    """Makes one click if the page offers any, and says what it was."""
    target = page.evaluate(NEXT_TARGET, TARGETS)
    if target and target != ".result":
        before, choices = page.evaluate(STATE), page.locator(target)
        click_afresh(page, choices.nth(rng.randrange(choices.count())))
        page.wait_for_function(f"before => ({STATE})() !== before", arg=before, polling=10)
    return target


def play(pages, rng, clicks=3000):
    """Until every page shows the result, or the clicks are used up."""
    for _ in range(100 * clicks):
        targets = [step(page, rng) for page in pages]
        clicks -= sum(target not in (".result", None, False) for target in targets)
        if set(targets) == {".result"} or clicks <= 0:
            return
        if not any(targets):
            pages[0].wait_for_timeout(10)


def shown_scores(page):
    expect(page.locator(".result")).to_be_visible()
    return [int(score) for score in page.locator(".result .score").all_inner_texts()]
