"""Lists the questions of a balance study."""

from reefloch.core.contract.research import Figure, Question, Trial
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.options import Options

# Each is the better bot, its opponents, and a factor on the number of games, which is less for a slow bot.
MATCHES = [("easy", "random", 1), ("medium", "easy", 1), ("expert:100", "medium", 0.25)]


def questions(ruleset: Ruleset, players: int, variant: Options) -> list[Question]:
    """Returns the questions that apply to any game, followed by the game's own.

    Given a variant's options, it returns only those that set that variant beside the standard game.
    """
    if variant:
        label = ", ".join(name if value is True else f"{name}={value}" for name, value in variant.items())
        return _by_variant({"standard": {}, label: variant}, players)
    return [
        *_by_players(ruleset),
        _better_player(players),
        *_by_variant(_variants(ruleset, players), players),
        *ruleset.require_research().questions(players),
    ]


def _by_players(ruleset: Ruleset) -> list[Question]:
    def figures(measure: str, even: bool = False) -> list[Figure]:
        return [Figure(f"{n} players", Trial(n), measure, 1 / n if even else None) for n in ruleset.players]

    return [
        Question(
            "Does the start player have an edge?",
            "Win share of the seat that starts round 1.",
            figures("starter_wins", even=True),
            is_share=True,
        ),
        Question("How many rounds does a game last?", "Rounds scored.", figures("rounds")),
        Question("How many moves does it take?", "All seats' moves, forced ones too.", figures("moves")),
        Question("How close is it?", "Points between first and second.", figures("margin")),
        Question(
            "How often does the last round turn it?",
            "Games won by a seat that was behind before the last round.",
            figures("comeback"),
            is_share=True,
        ),
    ]


def _better_player(players: int) -> Question:
    figures = [
        Figure(
            f"{better} among {rest}",
            Trial(players, level=rest, challenger=better, times=times),
            "challenger_wins",
            1 / players,
        )
        for better, rest, times in MATCHES
    ]
    return Question("How often does the better player win?", "Its win share.", figures, is_share=True)


def _by_variant(variants: dict[str, Options], players: int) -> list[Question]:
    def figures(
        measure: str, even: float | None = None, level: str | None = None, challenger: str | None = None
    ) -> list[Figure]:
        return [
            Figure(name, Trial(players, options, level, challenger), measure, even)
            for name, options in variants.items()
        ]

    return [
        Question("What do the variants do to its length?", "Rounds scored.", figures("rounds")),
        Question("And to its moves?", "All seats' moves, forced ones too.", figures("moves")),
        Question("What do they do to its closeness?", "Points between first and second.", figures("margin")),
        Question(
            "And to the last round's weight?",
            "Games won by a seat that was behind before the last round.",
            figures("comeback"),
            is_share=True,
        ),
        Question(
            "What do they do for the start player?",
            "Win share of the seat that starts round 1.",
            figures("starter_wins", 1 / players),
            is_share=True,
        ),
        Question(
            "What do they do for the better player?",
            "Win share of medium among easy.",
            figures("challenger_wins", 1 / players, level="easy", challenger="medium"),
            is_share=True,
        ),
    ]


def _variants(ruleset: Ruleset, players: int) -> dict[str, Options]:
    """Returns the standard game and its variants: each switch on, each number doubled, and each preset."""
    variants: dict[str, Options] = {"standard": {}}
    for option in (option for option in ruleset.options if option.suits(players)):
        if option.values is None:
            variants[option.name] = {option.name: True}
        else:
            variants[f"{option.name}={2 * option.default}"] = {option.name: 2 * option.default}
    return variants | dict(ruleset.presets)
