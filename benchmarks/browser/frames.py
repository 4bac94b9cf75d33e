"""Measures the frame rate of the boards' animations, with Chromium's CPU slowed."""

import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.browser.device import browser
from reefloch.games import RULESETS
from reefloch.protocol.fields import new_key
from reefloch.protocol.http import call
from testbed.server import ServerProcess

SLOWDOWN = 4
# Returns the gaps between the script's own frames while a move is animated, the one that draws it included.
WATCH = """async (seconds) => {
    const {animate} = Element.prototype;
    let busyUntil = 0;
    Element.prototype.animate = function (frames, timing) {
        busyUntil = Math.max(busyUntil, performance.now() + timing.delay + timing.duration);
        return animate.call(this, frames, timing);
    };
    const [gaps, end] = [[], performance.now() + 1000 * seconds];
    for (let last = await new Promise(requestAnimationFrame); last < end; ) {
        const now = await new Promise(requestAnimationFrame);
        if (now < busyUntil) gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


def on_screen(page: Page, tools: CDPSession, seconds: float) -> tuple[float, float]:
    """Returns, by Chromium's trace, the shares of due frames that were shown, and that were shown whole.

    The compositor goes on with most animations while the page's script is busy. A frame is not whole if an
    animation that needs the script stood still in it.
    """
    events: list[dict[str, Any]] = []
    ended: list[object] = []
    tools.on("Tracing.dataCollected", lambda chunk: events.extend(chunk["value"]))
    tools.once("Tracing.tracingComplete", lambda done: ended.append(done))
    tools.send("Tracing.start", {"categories": "disabled-by-default-devtools.timeline.frame"})
    page.wait_for_timeout(1000 * seconds)
    tools.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(100)
    reports = [event["args"].get("frame_reporter") for event in events if event["name"] == "PipelineReporter"]
    due = [report for report in reports if report and report["state"] != "STATE_NO_UPDATE_DESIRED"]
    janky = [report["state"] for report in due if report["affects_smoothness"]]
    return 1 - janky.count("STATE_DROPPED") / len(due), 1 - len(janky) / len(due)


def busy_share(page: Page, tools: CDPSession, seconds: float) -> float:
    """Returns the share of these seconds for which the page's main thread works."""

    def worked() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

    before = worked()
    page.wait_for_timeout(1000 * seconds)
    return (worked() - before) / seconds


def open_table(page: Page, url: str, game: str, bots: list[str | None]) -> None:
    key = new_key()
    person = {"name": "Ann"} if None in bots else {}
    table = call(
        f"{url}api/tables", {"game": game, "bots": bots, "key": key, "start_when_full": True, **person}
    )
    page.goto(f"{url}#t={table['id']}" + (f"&key={key}" if person else ""))
    page.wait_for_selector(f".{game} .nameplate")


def run(full: bool) -> None:
    seconds = 60 if full else 15
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
        browser(playwright, pace="normal") as context,
    ):
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for game, ruleset in RULESETS.items():
            open_table(page, server.url, game, ["easy"] * ruleset.players[-1])
            shown, whole = on_screen(page, tools, seconds)
            open_table(page, server.url, game, ["easy"] * ruleset.players[-1])
            gaps = page.evaluate(WATCH, seconds)
            print(
                f"  {game}: {60 * shown:.1f} frames a second on screen, {60 * whole:.1f} of them whole;"
                f" {1000 * len(gaps) / sum(gaps):.1f} for the script",
                flush=True,
            )
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        open_table(page, server.url, "snorkeling", [None, *["easy"] * 5])
        page.wait_for_selector(".prompt.yours")
        page.wait_for_timeout(8000)  # until the pointers and flights have ended
        moving = busy_share(page, tools, 5)
        page.wait_for_selector(".resting")
        print(
            f"  the main thread, not slowed, on a person's turn: {moving:.1%} busy with the reef in motion,"
            f" and {busy_share(page, tools, 5):.1%} once it rests"
        )
