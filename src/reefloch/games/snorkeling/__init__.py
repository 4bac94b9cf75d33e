"""Snorkeling, a card-shedding game by Ludovic Lepine."""

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.options import Option
from reefloch.games.snorkeling import coaching, drawing, facts, notation, position, research, scripts
from reefloch.games.snorkeling.material import MOST_DIVERS
from reefloch.games.snorkeling.rules import Snorkeling
from reefloch.games.snorkeling.strategy.decision import decide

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
    decide=decide,
    coaching=coaching.COACHING,
    research=research.RESEARCH,
    draw=drawing.draw,
)
