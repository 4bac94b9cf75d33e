"""Plays as a person would, choosing among what the page marks as possible."""

import time

from playwright.sync_api import expect

TIMEOUT_MS = 60_000  # only ever reached by a failing test
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1366, "height": 650}
# The first of these that is on the page gets the tap.
TARGETS = [
    ".recap button",
    ".cover button",
    ".confirm .go",
    ".island[data-proposed] .ground",
    "[data-proposed]",
    ".picking .legal",
    ".lane.legal",
    ".hand .legal",
    ".end:enabled",
    ".island.legal .ground",
    ".tray button",
    ".town .legal",
]
RESULT = ".result"
# The page ignores a second tap on the same spot for up to a second. Stamping real taps a second apart
# saves waiting that out. A test can set `hurried` for taps at their real times.
UNHURRIED_TAPS = """{
    let taps = 0;
    addEventListener("click", (tap) => {
        if (tap.isTrusted && !window.hurried) Object.defineProperty(tap, "timeStamp", {value: 1000 * ++taps});
    }, {capture: true});
}"""
# Resolves with the first truthy result of `find`, which is asked again at each redraw, or null in the end.
WHEN = """(find, patience) => find() || new Promise((resolve) => {
    const observer = new MutationObserver(() => {
        const found = find();
        if (found) settle(found);
    });
    const timer = setTimeout(() => settle(null), patience);
    const settle = (found) => {
        observer.disconnect();
        clearTimeout(timer);
        resolve(found);
    };
    observer.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
})"""
STATE = "[document.querySelector('.play').dataset.after, document.querySelector('.table').innerHTML].join()"
# The page is large, so its state stays in the browser for CHANGED to compare with.
NEXT_TARGET = f"""async ([targets, patience]) => {{
    const target = await ({WHEN})(() => document.querySelector('{RESULT}') ? '{RESULT}'
        : !document.querySelector('.offline:not([hidden]), .countdown:disabled')
        && targets.find((target) => document.querySelector(target)), patience);
    if (target) window.before = {STATE};
    const isFleeting = !!document.querySelector('.countdown');
    return [target, target && document.querySelectorAll(target).length, isFleeting];
}}"""
CHANGED = f"() => ({WHEN})(() => {STATE} !== before, {TIMEOUT_MS})"
# A measurement may redraw the page while its choices are still those from before the move.
IS_UNANSWERED = """() => !document.querySelector('.offline:not([hidden])') &&
    JSON.parse(localStorage['reefloch.outbox'] ?? '[]').some(({request}) => request.type === 'move')"""
SHOWS = f"(selector) => ({WHEN})(() => !!document.querySelector(selector), {TIMEOUT_MS})"
# The target may have gone since it was found, as when a move's countdown has run out.
CLICK = """([target, index]) =>
    document.querySelectorAll(target)[index]?.dispatchEvent(new MouseEvent("click", {bubbles: true}))"""


def wait_for(page, selector):
    """Returns as soon as `selector` is drawn, where Playwright would poll at ever longer intervals."""
    assert page.evaluate(SHOWS, selector), f"{selector} was never drawn"


def go(page, link):
    """Moves a tab to another table without loading the page again, and waits for its turn there."""
    page.goto(link)
    page.wait_for_function("table => location.hash === `#t=${table}`", arg=table_id(link))
    wait_for(page, ".prompt.yours")


def pause_clock(page):
    """Pauses a page's installed clock a second from now, however long it takes to tell the page so."""
    now = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(now)  # a running clock could pass that second, and cannot pause in the past
    page.clock.pause_at(now + 1)
    page.clock.set_system_time(now + 1)


def table_id(link):
    return link.split("#t=")[1].split("&")[0]


def table_at(served, page):
    """Returns the server's own state of the table that `page` shows."""
    return served.sessions[table_id(page.url)].table


def moves_since(served, page, events):
    return table_at(served, page).referee.events()[len(events) :]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def click(page, selector):
    page.locator(selector).first.dispatch_event("click")


def tap(page, target):
    """Taps a selector or a locator: by touch on a phone, and otherwise with the mouse."""
    target = page.locator(target) if isinstance(target, str) else target
    target.tap() if page.viewport_size == PHONE else target.click()


def by_pointer(page, target, index):
    tap(page, page.locator(target).nth(index))


def by_keyboard(page, target, index):
    """Presses Enter wherever the page has put the focus."""
    page.keyboard.press("Enter")


def by_script(page, target, index):
    """Clicks from inside the page, which is quicker, for tests that are not about the tapping."""
    page.evaluate(CLICK, [target, index])


def step(page, rng, act=by_pointer, targets=TARGETS, patience=TIMEOUT_MS):
    """Acts on the first of `targets` that the page offers, and waits for the redraw.

    Returns that target, RESULT if the game is over, or None if nothing is offered within `patience` ms.
    """
    target, count, is_fleeting = page.evaluate(NEXT_TARGET, [targets, patience])
    if target not in (RESULT, None):
        # A real tap or key could come too late for a move that the page is about to make by itself.
        (by_script if is_fleeting else act)(page, target, rng.randrange(count))
        assert page.evaluate(CHANGED), f"{target} did nothing"
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while page.evaluate(IS_UNANSWERED):  # not by the page's timers, which a test may have stopped
            assert time.monotonic() < deadline, f"{target} got no answer"
    return target


def play(pages, rng, taps=3000, act=by_pointer, targets=TARGETS):
    """Plays until every page shows the result, or the taps are used up."""
    patience = TIMEOUT_MS if len(pages) == 1 else 10  # with several, it may be another page's turn
    idle = 0
    while taps > 0:
        offered = [step(page, rng, act, targets, patience) for page in pages]
        if set(offered) == {RESULT}:
            return
        made = sum(target not in (RESULT, None) for target in offered)
        taps -= made
        idle = 0 if made else idle + patience
        assert idle < TIMEOUT_MS, "no page offers a move"


def shown_scores(page):
    expect(page.locator(".result")).to_be_visible()
    return [int(score) for score in page.locator(".result .score").all_inner_texts()]
