"""Plays as a person would, choosing among what the page marks as possible."""

import math
import time

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1366, "height": 650}
# The first of these that is on the page gets the tap.
TARGETS = [
    ".recap button",
    ".cover button",
    ".confirm .go",
    ".picking .legal",
    ".lane.legal",
    ".hand .legal",
    ".end:enabled",
    ".island.legal .ground",
    ".tray button",
    ".town .legal",
]
NEXT_TARGET = """targets => document.querySelector('.result') ? '.result'
    : !document.querySelector('.offline:not([hidden])')
    && targets.find(target => document.querySelector(target))"""
STATE = (
    "() => [document.querySelector('.play').dataset.after, document.querySelector('.table').innerHTML].join()"
)
# The page is large, so its state stays in the browser and is compared only when something is redrawn.
WATCH = f"""() => {{
    const before = ({STATE})();
    window.changed = new Promise((resolve) => new MutationObserver((_, observer) => {{
        if (({STATE})() === before) return;
        observer.disconnect();
        resolve(true);
    }}).observe(document, {{subtree: true, childList: true, attributes: true, characterData: true}}));
}}"""
CHANGED = "() => window.changed"
CLICK = f"""([targets, luck]) => {{
    const target = ({NEXT_TARGET})(targets);
    if (!target || target === '.result') return target;
    const choices = document.querySelectorAll(target);
    ({WATCH})();
    choices[Math.floor(luck * choices.length)].dispatchEvent(new MouseEvent('click', {{bubbles: true}}));
    return target;
}}"""


def open_page(browser, url, size, errors, pace="instant", **context):
    context = {"reduced_motion": "reduce", "has_touch": size == PHONE, "locale": "en-GB"} | context
    page = browser.new_context(viewport=size, **context).new_page()
    page.add_init_script(f"""localStorage['reefloch.pace'] ??= '"{pace}"'""")
    page.on("pageerror", lambda error: errors.append(str(error)))

    def note(message):
        # Chromium also logs each refusal and lost connection, which the page handles.
        handled = message.text.startswith(("WebSocket conn", "Failed to load resource"))
        if message.type == "error" and (not handled or "404" in message.text):
            errors.append(message.text)

    page.on("console", note)
    page.goto(url)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tap(page, target):
    """By touch on a phone. Waits where the page would take it for the second of a double tap."""
    target = page.locator(target) if isinstance(target, str) else target
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if math.dist(spot, getattr(page, "last_spot", (-99, -99))) < 40:
        time.sleep(max(0, page.last_tap + 0.45 - time.monotonic()))
    target.tap() if page.viewport_size == PHONE else target.click()
    page.last_spot, page.last_tap = spot, time.monotonic()


def changing(page, action):
    page.evaluate(WATCH)
    action()
    page.wait_for_function(CHANGED)


def step(page, rng, targets=TARGETS):
    """Makes one tap if the page offers any, and says what it was."""
    target = page.evaluate(NEXT_TARGET, targets)
    if target and target != ".result":
        choices = page.locator(target)
        changing(page, lambda: tap(page, choices.nth(rng.randrange(choices.count()))))
    return target


def quick_step(page, rng):
    """A click from inside the page, for tests in which the game is not about the tapping."""
    target = page.evaluate(CLICK, [TARGETS, rng.random()])
    if target and target != ".result":
        page.wait_for_function(CHANGED)
    return target


def play(pages, rng, taps=3000, step=step):
    """Until every page shows the result, or the taps are used up."""
    for _ in range(100 * taps):
        targets = [step(page, rng) for page in pages]
        taps -= sum(target not in (".result", None, False) for target in targets)
        if set(targets) == {".result"} or taps <= 0:
            return
        if not any(targets):
            pages[0].wait_for_timeout(30)


def shown_scores(page):
    expect(page.locator(".result")).to_be_visible()
    return [int(score) for score in page.locator(".result .score").all_inner_texts()]
