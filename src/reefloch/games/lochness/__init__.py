"""Loch Ness, a deduction game by Ronald Wettering."""

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.options import Option
from reefloch.games.lochness import coaching, drawing, facts, notation, position, research, scripts
from reefloch.games.lochness.material import MOST_PLAYERS
from reefloch.games.lochness.rules import LochNess
from reefloch.games.lochness.strategy.decision import decide

RULESET = Ruleset(
    name="lochness",
    package=__name__,
    version=1,
    players=range(2, MOST_PLAYERS + 1),
    options=(Option("hotel"), Option("flash"), Option("photos_per_camera")),
    presets={},
    notation=notation.NOTATION,
    new_state=LochNess,
    position=position.position,
    narrate=facts.narrate,
    refusal_details=facts.refusal_details,
    scripts={"easy": scripts.easy, "medium": scripts.medium},
    decide=decide,
    coaching=coaching.COACHING,
    research=research.RESEARCH,
    draw=drawing.draw,
)
