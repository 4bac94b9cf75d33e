"""The observation tensor: a position as a row of small counts, in named sections. Compiled."""

from __future__ import annotations

import math
from typing import Any, Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64, u8

MOST_SCORE: Final = 255  # a cell is one byte


class Section(NamedTuple):
    """Names a part of the tensor, and gives its shape."""

    name: str
    shape: tuple[int, ...]
    most: int = 1  # the largest count; `put` clips to it


@final
class Cells:
    """Writes into one section of a tensor."""

    def __init__(self, tensor: vec[u8], start: i64, section: Section) -> None:
        self._tensor = tensor
        self._start = start
        self._width: i64 = section.shape[-1]
        self._most: i64 = section.most

    def put(self, count: i64, column: i64 = 0, row: i64 = 0) -> None:
        """Sets a cell to a count."""
        self._tensor[self._start + row * self._width + column] = u8(min(count, self._most))

    def mark(self, column: i64, row: i64 = 0) -> None:
        """Adds one to a cell."""
        self._tensor[self._start + row * self._width + column] += 1

    def mark_each(self, columns: list[int], row: i64 = 0) -> None:
        for column in columns:
            self.mark(column, row)


@final
class Tensor:
    """Holds the cells of all sections in one buffer, which is reused for each position."""

    def __init__(self, sections: list[Section]) -> None:
        sizes = [math.prod(section.shape) for section in sections]
        self.cells = vec[u8]([0] * sum(sizes))
        self._sections = {s.name: Cells(self.cells, sum(sizes[:n]), s) for n, s in enumerate(sections)}

    def __getitem__(self, section: str) -> Cells:
        return self._sections[section]

    def begin(self, position: Any) -> None:
        """Clears every cell, and writes the `common_sections` of a position that has a `start_player`."""
        cells = self.cells
        for cell in range(len(cells)):
            cells[cell] = 0
        for key in ("seat", "to_move", "start_player"):
            seat: int | None = position[key]
            if seat is not None and seat >= 0:
                self[key].mark(seat)
        scores: list[int] = position["scores"]
        points = self["scores"]
        for index, score in enumerate(scores):
            points.put(score, index)


def common_sections(players: int, most_score: int) -> list[Section]:
    """Returns the sections with which every game's tensor starts."""
    return [
        Section("seat", (players,)),
        Section("to_move", (players,)),
        Section("start_player", (players,)),
        Section("scores", (players,), min(most_score, MOST_SCORE)),
    ]
