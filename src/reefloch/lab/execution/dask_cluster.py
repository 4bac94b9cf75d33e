"""Plays a tournament on a Dask cluster.

Dask plays a lost worker's batches again. They come out the same, as a game depends only on its number.
"""

import logging
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from reefloch.core.errors import InvalidOptions
from reefloch.core.extras import needing

with needing("dask"):
    import distributed

from reefloch.lab.arena.entrants import Entrant, UserBot
from reefloch.lab.arena.tournament import BotTournament
from reefloch.lab.execution.executors import Batch, Executor, timed_batch
from reefloch.lab.execution.runner import Runner

BATCH_SECONDS = 4.0  # long, as each batch starts a runner of its own
CONNECT_SECONDS = 5
WORKER_SECONDS = 60  # how long to wait while the cluster has no workers


def with_bot_files(tournament: BotTournament) -> BotTournament:
    """Returns the tournament with the user's source files inside, as workers may be on other machines."""
    with closing(Runner()) as runner:
        loaded = zip(tournament.entrants, runner.load(tournament), strict=True)
    entrants = (replace(each, files=files) if isinstance(each, UserBot) else each for each, files in loaded)
    return replace(tournament, entrants=tuple(entrants))


@contextmanager
def dask_executor(address: str) -> Iterator[Executor]:
    """Connects to the scheduler at `address`, and yields an executor that plays on its workers."""
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # `_explained` reports its errors
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidOptions(f"no Dask scheduler answers at {address}: {error}") from None

    def start(tournament: BotTournament, numbers: range) -> Callable[[], Batch]:
        return partial(result, client.submit(_play, tournament, numbers, pure=False))

    def result(future: Any) -> Batch:
        while True:
            with _explained(), suppress(TimeoutError):
                return cast(Batch, future.result(timeout=BATCH_SECONDS))
            jobs()  # raises if no worker is left, which would otherwise be an endless wait

    def jobs() -> int:
        with _explained():
            try:
                client.wait_for_workers(1, timeout=WORKER_SECONDS)
            except TimeoutError:
                raise InvalidOptions(f"the Dask scheduler at {address} has no workers") from None
            return sum(client.nthreads().values())

    with closing(client):
        yield Executor(start, jobs, BATCH_SECONDS)


@contextmanager
def _explained() -> Iterator[None]:
    """Turns any error of Dask's into an OSError, which the command line prints on one line."""
    try:
        yield
    except InvalidOptions:
        raise
    except Exception as error:
        raise OSError(f"the Dask cluster failed: {type(error).__name__}: {error}") from None


def _play(tournament: BotTournament, numbers: range) -> Batch:
    """Plays a batch on a Dask worker."""
    with tempfile.TemporaryDirectory(prefix="reefloch-") as folder, closing(Runner()) as runner:
        entrants = (
            _write_bot_files(each, Path(folder, str(n))) for n, each in enumerate(tournament.entrants)
        )
        here = replace(tournament, entrants=tuple(entrants))
        runner.load(here)
        return timed_batch(runner, here, numbers)


def _write_bot_files(entrant: Entrant, folder: Path) -> Entrant:
    """Writes a user's source files into `folder`, and returns an entrant that loads them from there."""
    if not isinstance(entrant, UserBot):
        return entrant
    for name, content in entrant.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return replace(entrant, folder=str(folder), files={})
