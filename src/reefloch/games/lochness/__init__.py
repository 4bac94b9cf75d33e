"""Loch Ness, a deduction game by Ronald Wettering."""

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.options import Option
from reefloch.games.lochness.ai import resampling, scripts
from reefloch.games.lochness.ai.search import search_problem
from reefloch.games.lochness.coach import coaching
from reefloch.games.lochness.presentation import career, concealment, facts, notation, position, terminal
from reefloch.games.lochness.research import questions
from reefloch.games.lochness.rules.material import MOST_PLAYERS
from reefloch.games.lochness.rules.state import LochNess

MOST_EVENTS = 1500  # never reached: the timer gains at least 2 a round, and a round has at most 40 events

RULESET = Ruleset(
    name="lochness",
    package=__name__,
    version=1,
    players=range(2, MOST_PLAYERS + 1),
    options=(
        Option("hotel"),
        Option("flash"),
        Option("photos_per_camera"),
        Option("dummy", players=range(2, 3), recommended=True, verbs=("block", "draw")),
    ),
    notation=notation.NOTATION,
    new_state=LochNess,
    position=position.position,
    narrate=facts.narrate,
    conceal=concealment.conceal,
    resample_chance=resampling.resample_chance,
    refusal_details=facts.refusal_details,
    scripts={"easy": scripts.easy, "medium": scripts.medium},
    search=search_problem,
    most_events=lambda options: MOST_EVENTS,
    coaching=coaching.COACHING,
    career=career.CAREER,
    research=questions.RESEARCH,
    draw=terminal.draw,
)
