"""Sets expert, with the playouts that a browser has time for, against three medium bots.

A seed gives the same search in the browser as here, so only the number of playouts differs. It is counted in
Chromium, and the games are then played with the compiled engine, which plays enough for a narrow interval.
"""

import json
from statistics import quantiles

from playwright.sync_api import sync_playwright

from benchmarks.bots.matches import Match, win_share
from benchmarks.browser.device import browser
from benchmarks.browser.site import opened
from reefloch.games import RULESETS
from reefloch.lab.execution.executors import cores, local_executor
from reefloch.offline.local_server import BOT_PAUSE
from reefloch.tables.live.bot_driver import SEARCH_PAUSES
from testbed.site import FileHost

# Ends with the playouts of each search that used up its time. The others stopped because they were sure.
COUNT_PLAYOUTS = """
import json, time
from reefloch import make_bot, new_game
from reefloch.bots import plan_turn
from reefloch.bots.halving import SequentialHalving

sample, counts, medium = SequentialHalving.sample, [], make_bot("medium", seed=1)

def counted(self):
    global playouts
    playouts += len(self.survivors)
    sample(self)

SequentialHalving.sample = counted
for seed in range({games}):
    game = new_game({name!r}, 4, seed=seed)
    while game.to_move is not None:
        view, playouts, start = game.view(game.to_move), 0, time.perf_counter()
        moves = plan_turn("expert", view, {seconds}) if game.to_move == 0 else [medium.choose(view)]
        if time.perf_counter() - start >= 0.9 * {seconds}:
            counts.append(playouts)
        for move in moves:
            game.apply(move)
json.dumps(counts)
"""


def run(full: bool) -> None:
    seconds = BOT_PAUSE * SEARCH_PAUSES
    for name in RULESETS:
        with sync_playwright() as playwright, FileHost() as host, browser(playwright) as context:
            code = COUNT_PLAYOUTS.format(name=name, games=4 if full else 1, seconds=seconds)
            page = opened(context, f"{host.url}licences.txt")  # a page that starts no engine of its own
            counts = json.loads(page.evaluate("code => probes.python(code)", code))
        low, middle, high = map(round, quantiles(counts, method="inclusive"))
        print(
            f"  {name}: {middle} playouts in {seconds:.2f} s (quartiles {low} to {high}), {len(counts)} turns"
        )
        with local_executor(cores()) as executor:
            standings = Match(name, 4, "expert", "medium", budget=str(low)).run(executor, 3000 if full else 8)
        print(f"  {name}, expert:{low} v three medium: {win_share(standings)}", flush=True)
