"""From the log's rows to entries and tables."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from reefloch.tables.log.entries import Dated, read_entry
from reefloch.tables.log.table import Table, name_in_logs
from reefloch.tables.refusal import Refusal

log = logging.getLogger(__name__)


@contextmanager
def reading(table_id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError) as error:
        # The error's own text could quote a secret card.
        log.error("The log of %s cannot be read (%s)", name_in_logs(table_id), type(error).__name__)
        raise Refusal("damaged_table") from None


def dated_entries(rows: Sequence[Any], first: int) -> list[Dated]:
    if rows and rows[-1].number != first + len(rows) - 1:
        raise LookupError("the log has a gap")
    return [(read_entry(row.body), row.at) for row in rows]


def rebuild(table_id: str, rows: Sequence[Any]) -> Table:
    with reading(table_id):
        table = Table(table_id, dated_entries(rows, 1))
        history = table.referee.history
        history.steps(0, len(history.events))  # here, so that the event loop need not
        return table
