import re

from tests.support import ROOT, python
from tests.support.cli import invoke
from tests.support.lab import figures

EXAMPLES = ROOT / "examples"


def test_the_first_bot_beats_easy():
    bot = EXAMPLES / "my_bot.py"
    result = figures(
        invoke(
            "arena", "snorkeling", f"{bot}:MyBot", "easy", "--games", 40, "--seed", 1, "--jobs", 1, "--json"
        )
    )
    assert result["bots"][0]["interval"][0] > 0.5


def test_the_sampling_bot_outscores_medium():
    bot, flags = (
        f"{EXAMPLES / 'sampling_bot.py'}:SamplingBot",
        ("--games", 12, "--seed", 2, "--jobs", 1, "--json"),
    )
    ours, medium = figures(invoke("arena", "lochness", bot, "medium", *flags))["bots"]
    assert ours["win_share"] > 0.5 and ours["mean_score"] > medium["mean_score"]


def test_the_first_bot_plays_at_a_served_table(served):
    result = python(EXAMPLES / "at_a_table.py", served.url)
    assert re.search(r"Final scores: \[\d+, \d+\]", result.stdout), result.stderr


def test_the_learner_learns():
    result = python(EXAMPLES / "learner.py", 75, OMP_NUM_THREADS="1")  # NumPy's idle threads would spin
    share, error = map(float, re.findall(r"([\d.]+)%", result.stdout))
    assert share - error > 50
