"""Reads and changes the stored players and clubs, with optimistic concurrency."""

from collections.abc import Awaitable, Callable, Iterable
from typing import ClassVar, TypeVar

from pydantic import BaseModel

from reefloch.protocol.players import Result
from reefloch.tables.ports import MOST_TRIES, Changes, Outdated, Storage, StoredDocument, StoredResult
from reefloch.tables.refusal import Refusal


class Document(BaseModel):
    """Something that is stored whole, as JSON. Every later release must read it."""

    kind: ClassVar[str]
    id: str

    @property
    def address(self) -> str:
        return f"{self.kind} {self.id}"


_D = TypeVar("_D", bound=Document)
_T = TypeVar("_T")


class UnitOfWork:
    """Remembers the documents that were read, and works out the changes that were made to them."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored: dict[str, StoredDocument] = {}
        self._documents: dict[str, Document] = {}
        self._results: list[StoredResult] = []
        self._erased: list[str] = []

    async def find_all(self, kind: type[_D], ids: Iterable[str]) -> dict[str, _D]:
        """Returns those of the documents that exist, by id. Changing one changes what will be stored."""
        addresses = [f"{kind.kind} {each}" for each in ids]
        if unread := [each for each in addresses if each not in self._documents]:
            for stored in await self._storage.read_documents(unread):
                self._stored[stored.id] = stored
                self._documents[stored.id] = kind.model_validate_json(stored.body)
        found = (self._documents.get(each) for each in addresses)
        return {each.id: each for each in found if isinstance(each, kind)}

    async def find(self, kind: type[_D], id: str) -> _D | None:
        return (await self.find_all(kind, [id])).get(id)

    def put(self, document: _D) -> _D:
        """Adds a document, or replaces one that was read."""
        self._documents[document.address] = document
        return document

    async def result_body(self, owner: Document, table: str) -> str | None:
        stored = await self._storage.read_result(owner.address, table)
        return stored.body if stored else None

    def put_result(self, owner: Document, result: Result) -> None:
        """Adds or replaces one of a document's results."""
        self._results.append(
            StoredResult(owner.address, result.table, result.game, result.at, result.model_dump_json())
        )

    def erase_results(self, owner: Document) -> None:
        self._erased.append(owner.address)

    def changes(self) -> Changes:
        owners = {result.owner for result in self._results}
        documents = []
        for address, document in sorted(self._documents.items()):
            old, body = self._stored.get(address), document.model_dump_json()
            if old is None or old.body != body or address in owners:
                documents.append(StoredDocument(address, old.version + 1 if old else 1, body))
        return Changes(documents, self._results, self._erased)


async def transact(storage: Storage, work: Callable[[UnitOfWork], Awaitable[_T]]) -> _T:
    """Runs `work` and stores its changes. It runs again if someone else has changed a document meanwhile."""
    for _ in range(MOST_TRIES):
        unit = UnitOfWork(storage)
        answer = await work(unit)
        try:
            if (changes := unit.changes()).documents:
                await storage.commit(changes)
        except Outdated:
            continue
        return answer
    raise Refusal("storage_failed")
