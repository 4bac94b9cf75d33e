"""Tests the arena against a real `dask scheduler` and two `dask worker` processes, on loopback."""

import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from distributed import Client

from tests.support import assert_mistake
from tests.support.cli import invoke
from tests.support.lab import BOT, figures, write_bot

# Once the gate exists, the bot says under which worker it runs, and waits for the gate to go.
HELPER = """
import os, pathlib, time
def pause():
    gate = pathlib.Path({gate!r})
    if gate.exists():
        (gate / str(os.getppid())).touch()
    while gate.exists():
        time.sleep(0.01)
"""


def until(condition):
    deadline = time.monotonic() + 90  # only ever reached by a failing test
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def start(stack, folder, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    process = stack.enter_context(
        subprocess.Popen(
            [*command, "--dashboard-address", "127.0.0.1:0"], cwd=folder, stderr=subprocess.DEVNULL
        )
    )
    stack.callback(process.kill)
    return process


def test_a_cluster_that_loses_a_worker_gives_the_local_result(tmp_path):
    home, gate, note = tmp_path / "home", tmp_path / "gate", tmp_path / "scheduler.json"
    write_bot(home, "pause(); return random.choice(view.legal_moves)", "from helper import pause")
    (home / "helper.py").write_text(HELPER.format(gate=str(gate)))
    terms = ["arena", "lochness", BOT, "easy", "--games", 10, "--seed", 3, "--json", "--timeout", 99]
    finished = Event()
    with ExitStack() as stack:
        start(stack, tmp_path, "scheduler", "--port", "0", "--scheduler-file", note)
        settings = ["--scheduler-file", note, "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
        workers = [start(stack, tmp_path, "worker", *settings) for _ in range(2)]
        local = figures(invoke(*terms, "--jobs", 1, cwd=home))
        address = json.loads(until(lambda: note.exists() and note.read_text()))["address"]
        with Client(address) as client:
            client.wait_for_workers(2, timeout=90)

        def lose_a_worker():
            until(lambda: (gate / str(workers[0].pid)).exists() or finished.is_set())
            workers[0].kill()
            for name in ("bot.py", "helper.py"):  # as if the workers were on another machine
                (home / name).unlink()
            gate.rename(tmp_path / "open gate")

        gate.mkdir()
        with ThreadPoolExecutor() as pool:
            loss = pool.submit(lose_a_worker)
            try:
                remote = invoke(*terms, "--scheduler", address, cwd=home)
            finally:
                finished.set()
        loss.result()
        assert figures(remote) == local
        assert (tmp_path / "open gate" / str(workers[0].pid)).exists()  # it was playing when it was killed

        shutil.rmtree(home)
        write_bot(home, "return 'bid 99'")
        assert_mistake(invoke(*terms, "--scheduler", address, cwd=home), "illegal move 'bid 99'")
        assert (home / "failure-1.json").exists()
