"""The routes of docs/programming/protocol.md that need no second device, and the two for backups."""

from urllib.parse import parse_qs

from pydantic import ValidationError
from pydantic_core import to_json

from reefloch.offline import backup
from reefloch.offline.storage import BrowserStorage
from reefloch.players.career.service import PlayerService
from reefloch.protocol import bodies as b
from reefloch.protocol import players as p
from reefloch.protocol.fields import first_fault
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import Refusal
from reefloch.tables.service import TableService


class Routes:
    """Finds the method of the table service that a request's path names."""

    def __init__(self, tables: TableService, storage: BrowserStorage) -> None:
        self._tables = tables
        self._players = PlayerService(tables)
        self._storage = storage

    async def answer(self, path: str, body: bytes | None) -> str:
        """Returns the text that a server would answer with, or raises its Refusal."""
        route, _, query = path.partition("?")
        parts = route.split("/")
        try:
            answer = await (self._get(parts, query) if body is None else self._post(parts, body))
        except ValidationError as error:
            code, details = first_fault(error.errors())
            raise Refusal(code, **details) from None
        return (answer if isinstance(answer, bytes) else to_json(answer)).decode()

    async def _get(self, parts: list[str], query: str) -> object:
        coach, (seat,) = self._tables.coach, parse_qs(query).get("seat", ["all"])[:1]
        viewpoint: b.Viewpoint = int(seat) if seat.isdecimal() else "all"
        match parts:
            case ["tables", table, "record"]:
                return (await self._tables.finished(table)).record().to_json()
            case ["replays", table]:
                return await coach.replay(table, viewpoint)
            case ["replays", table, "positions", events] if events.isdecimal():
                return await coach.position(table, int(events), viewpoint)
            case ["replays", table, "review"]:
                return await coach.review(table)
            case ["puzzles"]:
                return await coach.puzzles()
        raise Refusal("no_such_table")

    async def _post(self, parts: list[str], body: bytes) -> object:
        tables, coach = self._tables, self._tables.coach
        match parts:
            case ["tables"]:
                return _invitation(await tables.create_table(b.NewTable.model_validate_json(body)))
            case ["guides"]:
                return _invitation(await tables.create_guide(b.NewGuide.model_validate_json(body)))
            case ["summaries"]:
                return await tables.summaries(b.OwnTables.model_validate_json(body).tables)
            case ["tables", table, "hint"]:
                return await coach.hint(table, b.AskForHint.model_validate_json(body))
            case ["replays", *rest]:
                return await self._for_replay(rest, body)
            case ["puzzles", puzzle, "attempt"]:
                return await coach.attempt_puzzle(puzzle, b.Answer.model_validate_json(body))
            case ["players", *rest]:
                return await self._for_player(rest, body)
            case ["export"]:
                return await backup.export_all(self._storage, body)
            case ["import"]:
                return await backup.import_all(self._storage, body)
        raise Refusal("no_such_table")

    async def _for_replay(self, parts: list[str], body: bytes) -> object:
        coach = self._tables.coach
        match parts:
            case []:
                return b.Identifier(id=(await coach.upload(body)).id)
            case [table, "tables"]:
                return b.Identifier(id=(await coach.play_on(table, b.PlayOn.model_validate_json(body))).id)
            case [table, "positions", events, "attempt"] if events.isdecimal():
                return await coach.attempt_again(table, int(events), b.Answer.model_validate_json(body))
        raise Refusal("no_such_table")

    async def _for_player(self, parts: list[str], body: bytes) -> object:
        players = self._players
        match parts:
            case []:
                return await players.save(p.SavePlayer.model_validate_json(body))
            case ["profile"]:
                return await players.profile(p.AsPlayer.model_validate_json(body))
            case ["results"]:
                return await players.results(p.AskForResults.model_validate_json(body))
            case ["seats"]:
                await players.claim(p.ClaimSeats.model_validate_json(body))
                return None
            case ["merge"]:
                return await players.merge(p.MergePlayers.model_validate_json(body))
            case ["progress"]:
                return await players.add_progress(p.AddProgress.model_validate_json(body))
            case ["export"]:
                return await players.export(p.AsPlayer.model_validate_json(body))
            case ["delete"]:
                await players.delete(p.AsPlayer.model_validate_json(body))
                return None
        raise Refusal("no_such_table")


def _invitation(table: Table) -> b.Invitation:
    return b.Invitation(id=table.id, code=table.code, link=None)
