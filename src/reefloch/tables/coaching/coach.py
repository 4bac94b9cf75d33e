"""Answers the requests for hints, replays and reviews."""

import logging
from functools import partial

from reefloch.coach.hint import hint
from reefloch.core.contract.shapes import Position
from reefloch.protocol import bodies as b
from reefloch.tables.coaching import replays
from reefloch.tables.coaching.reviews import Reviews
from reefloch.tables.commands import new_tables
from reefloch.tables.commands.play import require_hint
from reefloch.tables.live.manager import TableManager
from reefloch.tables.log.entries import Entry, Hinted, digest
from reefloch.tables.log.table import Table
from reefloch.tables.ports import BotRunner
from reefloch.tables.refusal import Refusal, refusing_rule_errors, require

HINT_SECONDS = 0.5

log = logging.getLogger(__name__)


class TableCoach:
    """Gives hints at tables in play, and replays and reviews of finished tables and uploads."""

    def __init__(self, manager: TableManager, bots: BotRunner) -> None:
        self.reviews = Reviews(bots)
        self._manager = manager
        self._bots = bots

    def close(self) -> None:
        self.reviews.close()

    async def hint(self, table_id: str, body: b.AskForHint) -> b.Hint:
        session = await self._manager.open(table_id)
        table = session.table

        async def unrate() -> list[Entry]:
            require_hint(table, body)
            return [Hinted()] if table.rated else []

        await session.change(unrate)
        require_hint(table, body)  # the game may have gone on meanwhile
        view = table.referee.view(table.to_move)
        try:
            return b.Hint.model_validate(await self._bots.run(hint, view, None, seconds=HINT_SECONDS))
        except Exception as error:
            log.warning("A hint crashed or overran (%s)", type(error).__name__)
            raise Refusal("coach_failed") from None

    async def upload(self, content: bytes) -> Table:
        """Stores a record's file as a table at which nobody sits."""
        game, names = await self._bots.run_in_place(replays.read_upload, content)
        return await self._manager.create(partial(new_tables.upload_log, game, names))

    async def link(self, table_id: str) -> Table:
        """Returns a table whose id shows this one's replay, but neither its chat nor its rematch."""
        table = await self._replayable(table_id)
        if table.uploaded:
            return table
        alias = digest(f"replay of {table.id}")[:20]
        return await self._manager.open_or_create(alias, partial(new_tables.alias_log, table))

    async def replay(self, table_id: str, viewpoint: b.Viewpoint) -> b.Replay:
        return await self._bots.run_in_place(replays.overview, await self._replayable(table_id), viewpoint)

    async def position(self, table_id: str, events: int, viewpoint: b.Viewpoint) -> Position:
        with refusing_rule_errors():
            return replays.position(await self._replayable(table_id), events, viewpoint)

    async def review(self, table_id: str) -> b.Review:
        table = await self._replayable(table_id)
        with refusing_rule_errors():
            table.ruleset.require_coaching()
        return self.reviews.of(table)

    async def play_on(self, table_id: str, body: b.PlayOn) -> Table:
        """Creates a table against bots that goes on from a position of a replay."""
        game = replays.rewound(await self._replayable(table_id), body.events)
        return await self._manager.create(partial(new_tables.play_on_log, game, body))

    async def _replayable(self, table_id: str) -> Table:
        """Returns a table whose secrets may all be shown."""
        table = (await self._manager.open(table_id)).table
        if table.replay_of:
            table = (await self._manager.open(table.replay_of)).table
        require(table.uploaded or table.status == "over", "not_over")
        return table
