"""The static site on a device: a Chromium whose profile outlasts it."""

import time

from playwright.sync_api import expect

from testbed import chromium
from testbed.site import FileHost
from tests.support import missing, python
from tests.support.browser.lobby import change_rules, submit_as
from tests.support.browser.player import PHONE, UNHURRIED_TAPS, press

__all__ = ["Device", "FileHost", "against_bots", "assert_same_as_on_cpython", "until_choice", "until_ready"]

SLOW = 90_000  # milliseconds; only ever reached by a failing test
AT_NOON = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"  # a time zone in which no test sees a new day's deal
RUN_PYTHON = """async (code) => {
    const { downloadEngine } = await import(new URL("offline/download.js", location.href));
    const { startPython } = await import(new URL("offline/workers/python.js", location.href));
    window.python ??= await startPython(await downloadEngine(() => {}));
    return python.runPython(code);
}"""
SEEDED_GAMES = """
from reefloch import make_bot, new_game
from reefloch.coach.review import mistakes_in, turns_of, verdicts
from reefloch.voyage import challenges, deals, rivals

played = []
for name, options in (("snorkeling", {"wrap": True}), ("lochness", {"hotel": True, "flash": True})):
    game = new_game(name, 5, seed=7, **options)
    played.append(game.random_playouts(30, seed=7))
    levels = ("expert", "hard", "medium", "easy", "random")
    bots = [make_bot(level, seed=7, playouts=100) for level in levels]
    while game.to_move is not None:
        game.apply(bots[game.to_move].choose(game.view(game.to_move)))
    judged = list(verdicts(game._referee, turns_of(game._referee)[:20], 1))
    played += [game.events, [(move["event"], move["better"], move["loss"]) for move in mistakes_in(judged)]]
for ruleset, deal in map(challenges.deal_of, (20_002, 20_003)):
    game = deal.start(ruleset)
    for level in ("expert", "hard", "casual") * 5:
        move = rivals.reply(level, game.view(game.to_move), rivals.reply_seed(game, deal.seed))
        game.accept(deals.dealt(game, move, deal.seed))
    played.append(game.events())
"""


class Device:
    def __init__(self, playwright, profile):
        self._playwright, self._profile = playwright, profile
        self.context = None
        self.errors, self.requests = [], []

    def open(self, url, script=""):
        """Opens a tab, and starts the browser first if it is not running."""
        if self.context is None:
            self.context = self._playwright.chromium.launch_persistent_context(
                self._profile,
                executable_path=chromium.find(self._playwright) or missing(chromium.HOW),
                args=["--no-proxy-server"],
                viewport=PHONE,
                has_touch=True,
                reduced_motion="reduce",
                locale="en-GB",
                timezone_id=AT_NOON,
            )
            self.context.set_default_timeout(SLOW)
            self.context.on("request", lambda request: self.requests.append(request.url))
        page = self.context.new_page()
        page.add_init_script(
            f"""try {{ localStorage['reefloch.pace'] ??= '"instant"' }} catch {{}}; {script}"""
        )
        page.add_init_script(UNHURRIED_TAPS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.goto(url)
        return page

    def quit(self):
        if self.context:
            self.context.close()
            self.context = None

    def _note(self, message):
        # With the host shut down, Chromium logs each failed request and each failed look for a new version.
        handled = (
            "Failed to load resource",
            "WebSocket connection",
            "An unknown error occurred when fetching the script",
        )
        if message.type in ("error", "warning") and not message.text.startswith(handled):
            self.errors.append(message.text)


def assert_same_as_on_cpython(page):
    """Checks that the site's engine is compiled, and that a seed gives it the same games and verdicts."""
    engine = page.evaluate(RUN_PYTHON, "from reefloch._engine import ENGINE; ENGINE")
    if engine != "compiled engine":
        missing(f"The site has the {engine}. Run: make emscripten site")
    in_browser = page.evaluate(RUN_PYTHON, f"{SEEDED_GAMES}repr(played)")
    assert in_browser == python("-c", f"{SEEDED_GAMES}print(played)").stdout.strip()


def until_ready(page):
    expect(page.get_by_text("Ready to play without internet.")).to_be_visible(timeout=SLOW)
    expect(page.locator(".engine-status")).to_have_count(0, timeout=SLOW)
    return page


def against_bots(page, title, *levels, variants=(), rated=False, name="Ann"):
    """Starts a device's first game from the home screen, and waits for its table."""
    page.get_by_role("article", name=title).get_by_text("Play against bots").click()
    press(page, f"{len(levels) + 1} players")
    for seat, level in enumerate(levels, 2):
        page.get_by_label(f"Seat {seat}").select_option(level)
    if variants:
        change_rules(page, dict.fromkeys(variants, True))
    if rated:
        page.get_by_role("button", name="Rated").click()
    submit_as(page, name, "Start the game")
    return until_choice(page)


def until_choice(page):
    """Waits until the person has a choice. Turns with none end by themselves, so a round may end first."""
    while page.wait_for_selector(".prompt.yours, .recap") and page.locator(".recap").count():
        page.locator(".recap button").dispatch_event("click")
    return page


def shown(page):
    """Waits for the person's turn, and returns the number of the log's entry and the board's text."""
    until_choice(page)
    return page.locator(".play").get_attribute("data-after"), page.locator(".stage").inner_text()


def end_turn(page):
    after, _ = shown(page)
    page.locator(".end:enabled").dispatch_event("click")
    expect(page.locator(".play")).not_to_have_attribute("data-after", after)
    return shown(page)
