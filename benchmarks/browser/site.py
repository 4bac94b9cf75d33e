"""Measures the static site's size, and how long it keeps a player waiting."""

import gzip
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.browser.device import browser
from reefloch import make_bot, new_game
from reefloch.games import RULESETS
from testbed.site import SITE, FileHost

PROBES = Path(__file__).with_name("probes.js")


def opened(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.add_init_script(path=PROBES)
    page.goto(url)
    return page


def kilobytes(paths: set[Path]) -> str:
    """Returns the files' size as a host that compresses would send them."""
    sizes = (min(path.stat().st_size, len(gzip.compress(path.read_bytes()))) for path in paths)
    return f"{sum(sizes) / 1000:,.0f} KB"


def spread(milliseconds: list[float]) -> str:
    p95 = quantiles(milliseconds, n=20, method="inclusive")[-1]
    return (
        f"median {median(milliseconds):,.0f} ms, p95 {p95:,.0f} ms, most {max(milliseconds):,.0f} ms,"
        f" of {len(milliseconds)}"
    )


def usual_record(name: str) -> str:
    """Returns the record of a game among four `medium` bots."""
    game, bot = new_game(name, 4, seed=1), make_bot("medium", seed=1)
    while game.to_move is not None:
        game.apply(bot.choose(game.view(game.to_move)))
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        return Path(folder, "game.json").read_text(encoding="utf-8")


def sizes(playwright: Playwright, host: FileHost) -> None:
    with browser(playwright) as context:
        context.route("**/engine/*", lambda route: route.abort())
        opened(context, host.url).get_by_text("Play against bots").first.wait_for()
        home = {SITE / (path or "index.html") for path in host.requests}
    print(f"  the home page, before any of the engine: {kilobytes(home)}")
    print(f"  the whole site: {kilobytes(set(filter(Path.is_file, SITE.rglob('*'))))}")


def repeat_visits(playwright: Playwright, host: FileHost, count: int) -> None:
    with tempfile.TemporaryDirectory() as profile:
        with browser(playwright, profile) as context:
            page = opened(context, host.url)
            page.get_by_text("Ready to play without internet.").wait_for()
            page.evaluate("probes.openTable('snorkeling')")
            table = page.url
        times = []
        for _ in range(count):
            with browser(playwright, profile) as context:
                times.append(opened(context, table).evaluate("probes.untilTable()"))
    print(f"  from opening to the table, in a restarted browser: {spread(times)}", flush=True)


def waits(playwright: Playwright, host: FileHost, name: str, count: int) -> None:
    def report(what: str, script: str) -> None:
        print(f"  {name}, {what}: {spread(page.evaluate(script))}", flush=True)

    def stop_other_work() -> None:
        page.reload()
        page.wait_for_selector(".prompt")

    moves, record = f"probes.moves('{name}', {count})", usual_record(name)
    with browser(playwright) as context:
        page = opened(context, host.url)
        page.get_by_text("Ready to play without internet.").wait_for()
        seconds = page.evaluate("record => probes.review(record)", record) / 1000
        print(f"  {name}, the review of a four-player game: {seconds:.0f} s", flush=True)
        report("a person's move", moves)
        page.evaluate("record => void probes.keepReviewing(record)", record)
        report("a person's move during a review", moves)
        stop_other_work()
        report("a turn of expert", f"probes.botTurns('{name}', {count})")
        stop_other_work()
        page.evaluate(f"void probes.botTurns('{name}', Infinity)")
        report("a person's move while experts play at another table", moves)


def run(full: bool) -> None:
    with sync_playwright() as playwright, FileHost() as host:
        sizes(playwright, host)
        repeat_visits(playwright, host, 11 if full else 3)
        for name in RULESETS:
            waits(playwright, host, name, 100 if full else 10)
