"""The HTTP routes that the page and programs use."""

import io
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response

from reefloch.bots import LEVELS
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.words import Language, catalogue
from reefloch.games import RULESETS
from reefloch.protocol import VERSION, limits
from reefloch.protocol import bodies as b
from reefloch.protocol.fields import TableId
from reefloch.protocol.links import Link
from reefloch.server.api import page
from reefloch.server.api.guards import address_of
from reefloch.server.runtime.network import Network, is_loopback
from reefloch.tables.commands import lobby
from reefloch.tables.live.manager import TableManager
from reefloch.tables.log.entries import digest
from reefloch.tables.log.table import Table
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.refusal import Refusal, require


class Routes:
    def __init__(self, hall: TableManager, network: Network) -> None:
        self._hall = hall
        self._network = network
        self._build = page.build()
        self._new_tables = RateLimiter(limits.NEW_TABLES, hall.clock, "too_many_tables")
        self._wrong_codes = RateLimiter(limits.WRONG_CODES, hall.clock, "too_many_guesses")
        self.router = APIRouter()
        self.router.get("/healthz")(self.health)
        self.router.get("/api/catalogue")(self.catalogue)
        self.router.get("/api/reach")(self.reach)
        self.router.post("/api/reach")(self.open_to_home_network)
        self.router.post("/api/tables")(self.create_table)
        self.router.post("/api/guides")(self.create_guide)
        self.router.post("/api/codes")(self.find_table)
        self.router.post("/api/summaries")(self.summarise_tables)
        self.router.get("/api/tables/{table_id}/record")(self.download_record)
        self.router.post("/api/qr", response_class=Response)(self.draw_qr_code)

    async def health(self) -> dict[str, bool]:
        """200 once the server is ready, and 503 while it cannot reach a shared database."""
        require(not self._hall.store.is_cut_off, "storage_failed")
        return {"ready": True}

    async def catalogue(self, language: Language = "en") -> b.Catalogue:
        """The games, their options and words, and the bot levels."""
        return b.Catalogue(
            protocol=VERSION,
            build=self._build,
            games=[_game_info(ruleset, language) for ruleset in RULESETS.values()],
            levels=list(LEVELS),
            words=catalogue("reefloch.tables", language),
        )

    async def reach(self, request: Request) -> b.Reach:
        """The address to put in invitations."""
        address = self._network.guest_address
        return b.Reach(address=address, can_open=address is None and _is_from_this_computer(request))

    async def open_to_home_network(self, request: Request) -> b.Reach:
        """Makes a loopback server listen on the home network too, until it stops."""
        require(_is_from_this_computer(request), "owner_only")
        self._network.open_to_home()
        return await self.reach(request)

    async def create_table(self, body: b.NewTable, request: Request) -> b.Invitation:
        """Makes a table."""
        self._new_tables.spend(address_of(request.scope))
        return self._invitation(await self._hall.create(partial(lobby.new_log, body)))

    async def create_guide(self, body: b.NewGuide, request: Request) -> b.Invitation:
        """Makes a table for a first game: against one bot, from a position that shows the rules quickly."""
        self._new_tables.spend(address_of(request.scope))
        return self._invitation(await self._hall.create(partial(lobby.guide_log, body)))

    async def find_table(self, body: b.Code, request: Request) -> b.Invitation:
        """Looks up a short code. Letter case, spaces and dashes don't matter."""
        self._wrong_codes.spend(address_of(request.scope))
        live = await self._hall.find(body.code)
        self._wrong_codes.spend(address_of(request.scope), -1)
        return self._invitation(live.table)

    async def summarise_tables(self, body: b.OwnTables) -> list[b.Summary]:
        """The given tables, those that wait for one of the keys first. Unknown ones are left out."""
        return await summaries(self._hall, {t: set(map(digest, keys)) for t, keys in body.tables.items()})

    async def download_record(self, table_id: TableId) -> Response:
        """The game's record, once it is over."""
        table = (await self._hall.open(table_id)).table
        require(table.status == "over", "not_over")
        headers = {"Content-Disposition": f'attachment; filename="{table.ruleset.name}-{table.code}.json"'}
        return Response(table.record().to_json(), media_type="application/json", headers=headers)

    async def draw_qr_code(self, body: b.QrText) -> Response:
        """A link as an SVG QR code. Posted, as a link must not end up in a log."""
        image = io.BytesIO()
        segno.make_qr(body.link).save(image, kind="svg", light="#fff", omitsize=True, xmldecl=False)
        return Response(image.getvalue(), media_type="image/svg+xml")

    def _invitation(self, table: Table) -> b.Invitation:
        address = self._network.guest_address
        return b.Invitation(
            id=table.id, code=table.code, link=str(Link(address, table.id)) if address else None
        )


async def summaries(hall: TableManager, digests: dict[str, set[str]]) -> list[b.Summary]:
    found = []
    for table_id, own in digests.items():
        with suppress(Refusal):
            found.append(_summary((await hall.open(table_id)).table, own))
    return sorted(found, key=lambda table: (not table.your_move, table.status == "over", -table.changed_at))


def _summary(table: Table, digests: Collection[str]) -> b.Summary:
    seat = table.to_move
    return b.Summary(
        id=table.id,
        code=table.code,
        game=table.ruleset.name,
        status=table.status,
        names=table.names(),
        people=table.people(),
        your_move=seat is not None and seat in table.held_by(digests) and not table.seats[seat].bot,
        changed_at=table.changed_at,
    )


def _game_info(ruleset: Ruleset, language: Language) -> b.GameInfo:
    options = [
        b.OptionInfo(
            name=option.name,
            default=option.default,
            least=option.values[0] if option.values else None,
            most=option.values[-1] if option.values else None,
        )
        for option in ruleset.options
    ]
    players, presets = list(ruleset.players), dict(ruleset.presets)
    words = catalogue(ruleset.package, language)
    return b.GameInfo(name=ruleset.name, players=players, options=options, presets=presets, words=words)


def _is_from_this_computer(request: Request) -> bool:
    """The Host header counts too: a proxy connects from loopback, and so does a page under a rebound name."""
    try:
        host = urlsplit(f"//{request.headers.get('host', '')}").hostname
    except ValueError:
        return False
    return is_loopback(address_of(request.scope)) and is_loopback(host)
