"""Defines `reefloch sit`, which seats a bot at a served table."""

from typing import Annotated

import typer

from reefloch.cli.arguments import seed_or_random
from reefloch.cli.opponents import NamedBot
from reefloch.cli.progress import INTERRUPTED
from reefloch.core.errors import InvalidOptions
from reefloch.core.text import printable


def sit(
    link: Annotated[str, typer.Argument(metavar="LINK", help="An invitation, or a seat's private link.")],
    bot: Annotated[str, typer.Argument(metavar="BOT", help="As for arena, such as my_bot.py:MyBot.")],
    name: Annotated[str, typer.Option(help="What the table calls it.")] = "Program",
    seed: Annotated[int | None, typer.Option(help="The seed of the bot's choices.")] = None,
) -> None:
    """Seat any bot at a table, and let it play the game."""
    # These are imported here, as they would slow every command's start.
    from reefloch.client import TableError, join, resume
    from reefloch.protocol.links import Link

    try:
        is_private = bool(Link.parse(link).key)
    except ValueError as error:
        raise InvalidOptions(str(error)) from None
    player = NamedBot(bot, seed_or_random(seed))
    try:
        with resume(link) if is_private else join(link, name, program=True) as seat:
            print(f"Seated. To go on after a stop, give this link: {printable(seat.link)}", flush=True)
            while view := seat.wait_for_turn():
                try:
                    seat.play(player.choose(view))
                except TableError as error:
                    if error.code != "stale":  # an undo, or a timer
                        raise
            position = seat.view().as_dict()
    except TableError as error:
        raise InvalidOptions(str(error)) from None
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    result = "won" if position["seat"] in position["winners"] else "did not win"
    print(f"It {result}. The scores are {', '.join(map(str, position['scores']))}.")
