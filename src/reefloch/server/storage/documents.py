"""The SQL for players, clubs and their results."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection, Executable, delete, insert, literal, select, tuple_, update
from sqlalchemy.exc import IntegrityError

from reefloch.server.storage.schema import attendance, documents, results
from reefloch.server.storage.transactions import ROW_BYTES, Transactions
from reefloch.tables.log.entries import Entry, players_in
from reefloch.tables.storage import Changes, Outdated, StoredDocument, StoredResult


class SqlDocuments:
    """Implements `Documents`."""

    def __init__(self, database: Transactions) -> None:
        self._database = database

    async def commit(self, changes: Changes) -> None:
        is_new = any(
            each.version == 1 and each.id.startswith(("player ", "club ")) for each in changes.documents
        )
        if is_new or changes.growth:
            await self._database.take_space(changes.growth + is_new * ROW_BYTES, is_new)
        await self._database.transact(partial(self._write, changes))
        self._database.notices.tell(each.id for each in changes.documents)

    def _write(self, changes: Changes, connection: Connection) -> None:
        write_changes(changes, connection)

    async def read_documents(self, ids: Sequence[str]) -> list[StoredDocument]:
        query = select(documents).where(documents.c.id.in_(ids))
        return list(map(StoredDocument._make, await self._database.rows(query)))

    async def document_ids(self, prefix: str) -> list[str]:
        query = select(documents.c.id).where(documents.c.id.startswith(prefix))
        return [row.id for row in await self._database.rows(query)]

    async def read_result(self, owner: str, table_id: str) -> StoredResult | None:
        rows = await self._database.rows(
            select(results).where(results.c.owner == owner, results.c.table_id == table_id)
        )
        return StoredResult._make(rows[0]) if rows else None

    async def read_results(
        self, owner: str, game: str | None, after: StoredResult | None, count: int
    ) -> list[StoredResult]:
        return list(
            map(StoredResult._make, await self._database.rows(page_of_results(owner, game, after, count)))
        )

    async def read_results_at(self, table_ids: Sequence[str]) -> list[StoredResult]:
        query = select(results).where(results.c.table_id.in_(table_ids))
        return list(map(StoredResult._make, await self._database.rows(query)))


def write_changes(changes: Changes, connection: Connection) -> None:
    """Writes changes, or raises Outdated if a document is no longer at the version before its new one."""
    for document in changes.documents:
        if document.version == 1:
            try:
                connection.execute(insert(documents), document._asdict())
            except IntegrityError:
                raise Outdated from None
            continue
        previous = documents.c.id == document.id, documents.c.version == document.version - 1
        if not connection.execute(update(documents).where(*previous).values(document._asdict())).rowcount:
            raise Outdated
    for result in changes.results:
        connection.execute(
            delete(results).where(results.c.owner == result.owner, results.c.table_id == result.table_id)
        )
        connection.execute(insert(results), result._asdict())
    for owner, table_id in changes.dropped:
        connection.execute(delete(results).where(results.c.owner == owner, results.c.table_id == table_id))
    for owner in changes.erased:
        connection.execute(delete(results).where(results.c.owner == owner))


def note_attendance(table_id: str, entry: Entry, at: float, connection: Connection) -> None:
    """Lists a table with the players whom an entry names, unless it is listed with them."""
    for player in players_in(entry):
        known = select(attendance).where(attendance.c.player == player, attendance.c.table_id == table_id)
        if connection.execute(known).first() is None:
            connection.execute(insert(attendance), {"player": player, "table_id": table_id, "at": at})


def page_of_results(owner: str, game: str | None, after: StoredResult | None, count: int) -> Executable:
    query = select(results).where(results.c.owner == owner)
    if game:
        query = query.where(results.c.game == game)
    if after:
        query = query.where(
            tuple_(results.c.at, results.c.table_id) < tuple_(literal(after.at), literal(after.table_id))
        )
    return query.order_by(results.c.at.desc(), results.c.table_id.desc()).limit(count)
