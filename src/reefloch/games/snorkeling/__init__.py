"""Snorkeling, a card-shedding game by Ludovic Lepine."""

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.options import Option
from reefloch.games.snorkeling.ai import scripts
from reefloch.games.snorkeling.ai.search import decide
from reefloch.games.snorkeling.coach import coaching
from reefloch.games.snorkeling.presentation import facts, notation, position, terminal
from reefloch.games.snorkeling.research import questions
from reefloch.games.snorkeling.rules.material import MOST_DIVERS
from reefloch.games.snorkeling.rules.state import Snorkeling

RULESET = Ruleset(
    name="snorkeling",
    package=__name__,
    version=1,
    players=range(2, MOST_DIVERS + 1),
    options=(Option("recreational"), Option("target", 6, range(1, 100)), Option("wrap")),
    presets={"boxed": {"wrap": True, "target": 12}},
    notation=notation.NOTATION,
    new_state=Snorkeling,
    position=position.position,
    narrate=facts.narrate,
    refusal_details=facts.refusal_details,
    scripts={"easy": scripts.easy, "medium": scripts.medium},
    search=decide,
    most_events=questions.most_events,
    coaching=coaching.COACHING,
    research=questions.RESEARCH,
    draw=terminal.draw,
)
