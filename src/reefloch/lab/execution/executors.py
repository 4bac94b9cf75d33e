"""Where a tournament is played, in batches whose outcomes come back in order."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from time import perf_counter

from reefloch.lab.arena.tournament import BotTournament, Outcome
from reefloch.lab.execution.runner import Runner

PENDING_BATCHES_PER_JOB = 3  # under way at once; a bound on these keeps memory flat
MAX_BATCH_SIZE = 1000
BATCH_SECONDS = 0.25

Batch = tuple[list[Outcome], float]  # and the seconds that its games took


@dataclass(frozen=True)
class Executor:
    start: Callable[[BotTournament, range], Callable[[], Batch]]  # returns a way to wait for the batch
    jobs: Callable[[], int]  # a cluster may grow
    batch_seconds: float

    def outcomes(self, tournament: BotTournament, numbers: range) -> Iterator[Outcome]:
        """Up to the first failure, which is thus the same for any number of jobs."""
        pending: deque[Callable[[], Batch]] = deque()
        size = 1
        while numbers or pending:
            jobs = max(1, self.jobs())
            while numbers and len(pending) < jobs * PENDING_BATCHES_PER_JOB:
                size = max(1, min(size, len(numbers) // (2 * jobs)))  # so that all finish together
                pending.append(self.start(tournament, numbers[:size]))
                numbers = numbers[size:]
            outcomes, seconds = pending.popleft()()
            yield from outcomes
            if outcomes[-1].failure:
                return
            size = min(MAX_BATCH_SIZE, int(self.batch_seconds * len(outcomes) / max(seconds, 1e-6)))


def timed_batch(runner: Runner, tournament: BotTournament, numbers: range) -> Batch:
    start = perf_counter()
    return runner.play(tournament, numbers), perf_counter() - start


def cores() -> int:
    """Those that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_executor(jobs: int) -> Iterator[Executor]:
    idle = SimpleQueue[Runner]()

    def play(tournament: BotTournament, numbers: range) -> Batch:
        runner = idle.get()
        try:
            return timed_batch(runner, tournament, numbers)
        finally:
            idle.put(runner)

    with ExitStack() as stack:
        runners = [stack.enter_context(closing(Runner())) for _ in range(jobs)]
        threads = ThreadPoolExecutor(jobs)
        stack.callback(threads.shutdown, cancel_futures=True)
        for runner in runners:
            stack.callback(runner.kill)  # first of all, or the threads would wait for their batches
            idle.put(runner)
        yield Executor(
            lambda *batch: partial(_result, threads.submit(play, *batch)), lambda: jobs, BATCH_SECONDS
        )


def _result(future: Future[Batch]) -> Batch:
    while not wait([future], timeout=1).done:  # on Windows, an endless wait is deaf to Ctrl-C
        pass
    return future.result()
