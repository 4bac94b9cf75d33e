"""Works out how a table's log reads without a deleted player's name, face, words and keys."""

from collections.abc import Collection, Sequence

from reefloch.protocol.fields import FORMER_PLAYER
from reefloch.tables.log import entries as e
from reefloch.tables.log.table import Table


def erased(table_id: str, log: Sequence[e.Dated], digests: Collection[str]) -> dict[int, e.Entry]:
    """Returns, by number, the entries that change if the person with these keys is erased."""
    authors = _authors(table_id, log)
    changed = {}
    for number, (entry, _) in enumerate(log, 1):
        body = e.write_entry(_without_words(entry, authors.get(number), digests))
        for digest in digests:
            body = body.replace(f'"{digest}"', f'"{e.erased_digest(digest)}"')
        if (new := e.read_entry(body)) != entry:
            changed[number] = new.model_copy(update={"request": None})  # which is a digest of their words
    return changed


def keys_of_person(
    table_id: str, log: Sequence[e.Dated], players: Collection[str], known: set[str]
) -> set[str]:
    """Returns the digests of a player's keys, given some. Keys of theirs may be from before they claimed."""
    table, successions = Table(table_id, log[:2]), []
    for entry, at in log[2:]:
        if isinstance(entry, e.Recovered | e.Claimed) and entry.digest:
            successions.append({table.seats[entry.seat].digest or "", entry.digest})
        table.apply(entry, at)
    found = table.roster.keys_of(players) | known
    others = table.roster.key_owners.keys() - found
    for pair in (*successions, *reversed(successions)):
        if pair & found:
            found |= pair - others
    return {digest for digest in found if digest and not digest.startswith(e.ERASED)}


def _authors(table_id: str, log: Sequence[e.Dated]) -> dict[int, str | None]:
    """Returns, by number, the digests behind the entries that do not name one themselves."""
    table, authors = Table(table_id, log[:2]), dict[int, str | None]()
    for number, (entry, at) in enumerate(log[2:], 3):
        if isinstance(entry, e.Said):  # a name is one person's at any one time
            named = {name: digest for digest, name in table.roster.named().items()}
            authors[number] = named.get(entry.name) if entry.name else table.roster.host
        elif isinstance(entry, e.AvatarChosen):
            authors[number] = table.seats[entry.seat].digest
        table.apply(entry, at)
    return authors


def _without_words(entry: e.Entry, author: str | None, digests: Collection[str]) -> e.Entry:
    changes: dict[str, object] = {}
    match entry:
        case e.Created():
            guests = entry.guests.items()
            changes["guests"] = {each: FORMER_PLAYER if each in digests else name for each, name in guests}
        case e.Arranged():
            nameless = {"name": FORMER_PLAYER, "avatar": None}
            changes["seats"] = [
                seat.model_copy(update=nameless) if seat.digest in digests else seat for seat in entry.seats
            ]
        case e.Said() if author in digests:
            changes = {"name": None, "text": ""}
        case e.AvatarChosen() if author in digests:
            changes["avatar"] = None
        case e.Named() if entry.digest in digests:
            changes["name"] = FORMER_PLAYER
        case e.Asked() | e.Seated() if entry.digest in digests:
            changes = {"name": entry.name and FORMER_PLAYER, "avatar": None}
    return entry.model_copy(update=changes)
