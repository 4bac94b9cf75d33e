"""Works out reviews in the background."""

import asyncio
import logging
from dataclasses import dataclass

from reefloch.coach.review import USUAL_SECONDS, Verdict, judge_turns, summary, turns_of
from reefloch.protocol import limits
from reefloch.protocol.bodies import Review
from reefloch.tables.log.table import Table
from reefloch.tables.ports import BotRunner
from reefloch.tables.refusal import require

SLICE_SECONDS = 0.25  # a review runs in slices, so that no bot waits longer than this for it
MOST_TURNS_IN_A_SLICE = 24  # in a very long game, a turn takes longer than its share of the time

log = logging.getLogger(__name__)


@dataclass
class _Job:
    review: Review
    task: asyncio.Task[None]


class Reviews:
    """Runs one review at a time, whenever no bot is waiting, and keeps the latest results."""

    def __init__(self, bots: BotRunner) -> None:
        self.seconds = USUAL_SECONDS
        self._bots = bots
        self._jobs: dict[str, _Job] = {}  # by table, least recently used first
        self._one_at_a_time = asyncio.Lock()

    def of(self, table: Table) -> Review:
        """Returns a table's review so far. The first call starts it, and so does one after a failure."""
        job = self._jobs.pop(table.id, None) or self._start(table)
        require(job.review.result or not job.task.done(), "coach_failed")
        self._jobs[table.id] = job
        return job.review

    def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def _start(self, table: Table) -> _Job:
        done = [key for key, job in self._jobs.items() if job.task.done()]
        require(len(self._jobs) - len(done) < limits.REVIEWS_WAITING, "too_fast")
        for key in done[: -limits.REVIEWS_KEPT]:
            del self._jobs[key]
        review = Review(progress=0, result=None)
        return _Job(review, asyncio.create_task(self._run(table, review)))

    async def _run(self, table: Table, review: Review) -> None:
        try:
            async with self._one_at_a_time:
                found = await self._judge(table, review)
            review.result, review.progress = dict(summary(table.referee, found)), 1
        except Exception as error:
            log.warning("A review crashed or overran (%s)", type(error).__name__)

    async def _judge(self, table: Table, review: Review) -> list[Verdict]:
        game, found = table.referee, list[Verdict]()
        turns = await self._bots.run_in_place(lambda: turns_of(game, table.unchosen_events()))
        each = min(SLICE_SECONDS, self.seconds / max(1, len(turns)))
        size = min(MOST_TURNS_IN_A_SLICE, int(SLICE_SECONDS / each))
        for start in range(0, len(turns), size):
            part = turns[start : start + size]
            found += await self._bots.run_when_idle(judge_turns, game, part, seconds=each * len(part))
            review.progress = len(found) / (len(turns) + 1)
        return found
