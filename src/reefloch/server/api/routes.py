"""The HTTP routes for making and finding tables. Their docstrings appear in /openapi.json."""

import io
from datetime import date

import segno
from fastapi import APIRouter, Request, Response

from reefloch.core.words import Language
from reefloch.protocol import bodies as b
from reefloch.protocol import limits
from reefloch.protocol.fields import TableId
from reefloch.protocol.links import Link
from reefloch.server.api import page
from reefloch.server.api.guards import address_of
from reefloch.server.runtime.network import Network
from reefloch.tables.catalogue import describe_games
from reefloch.tables.log.table import Table
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.service import TableService


class Routes:
    """Holds the routes, and their rate limits for each address."""

    def __init__(self, tables: TableService, network: Network) -> None:
        self._tables = tables
        self._network = network
        self._build = page.build()
        self._new_tables = RateLimiter(limits.NEW_TABLES, tables.runtime.clock, "too_many_tables")
        self._wrong_codes = RateLimiter(limits.WRONG_CODES, tables.runtime.clock, "too_many_guesses")
        self.router = APIRouter()
        self.router.get("/healthz")(self.health)
        self.router.get("/api/catalogue")(self.catalogue)
        self.router.post("/api/tables")(self.create_table)
        self.router.post("/api/guides")(self.create_guide)
        self.router.post("/api/codes")(self.find_table)
        self.router.post("/api/summaries")(self.summarise_tables)
        self.router.get("/api/tables/{table_id}/record")(self.download_record)
        self.router.post("/api/qr", response_class=Response)(self.draw_qr_code)

    async def health(self) -> dict[str, bool]:
        """Answers 200 once the server is ready, and 503 while it cannot use its database."""
        await self._tables.runtime.storage.find("")
        return {"ready": True}

    async def catalogue(self, language: Language = "en") -> b.Catalogue:
        """Lists the games, their options and words, and the bot levels."""
        return describe_games(language, self._build)

    async def create_table(self, body: b.NewTable, request: Request) -> b.Invitation:
        """Makes a table."""
        self._new_tables.spend(address_of(request.scope))
        return self._invitation(await self._tables.create_table(body))

    async def create_guide(self, body: b.NewGuide, request: Request) -> b.Invitation:
        """Makes a table for a first game: against bots, by a script that shows each rule."""
        self._new_tables.spend(address_of(request.scope))
        return self._invitation(await self._tables.create_guide(body))

    async def find_table(self, body: b.Code, request: Request) -> b.Invitation:
        """Looks up a short code. Letter case, spaces and dashes don't matter."""
        self._wrong_codes.spend(address_of(request.scope))
        table = await self._tables.find(body.code)
        self._wrong_codes.spend(address_of(request.scope), -1)  # a right code costs nothing
        return self._invitation(table)

    async def summarise_tables(self, body: b.OwnTables) -> list[b.Summary]:
        """Sums up the given tables, first those that wait for one of the keys. Unknown ones are left out."""
        return await self._tables.summaries(body.tables)

    async def download_record(self, table_id: TableId) -> Response:
        """Returns the game's record, once it is over."""
        table = await self._tables.finished(table_id)
        day = date.fromtimestamp(table.played_at)  # the code would be an invitation
        headers = {"Content-Disposition": f'attachment; filename="{table.ruleset.name}-{day}.json"'}
        return Response(table.record().to_json(), media_type="application/json", headers=headers)

    async def draw_qr_code(self, body: b.QrText) -> Response:
        """Draws a link as an SVG QR code. The link is posted, so that it ends up in no access log."""
        image = io.BytesIO()
        segno.make_qr(body.link).save(image, kind="svg", light="#fff", omitsize=True, xmldecl=False)
        return Response(image.getvalue(), media_type="image/svg+xml")

    def _invitation(self, table: Table) -> b.Invitation:
        address = self._network.guest_address
        return b.Invitation(
            id=table.id, code=table.code, link=str(Link(address, table.id)) if address else None
        )
