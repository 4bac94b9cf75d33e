import csv
import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from reefloch import InvalidOptions, load_game
from reefloch.lab.arena.entrants import BuiltInBot, read_entrant
from reefloch.lab.arena.estimates import Mean
from tests.support import assert_mistake, python
from tests.support.cli import invoke
from tests.support.lab import BOT, figures, write_bot


def arena(*arguments, cwd=None):
    return invoke("arena", *arguments, cwd=cwd)


def test_the_result_is_the_same_for_any_jobs(tmp_path):
    write_bot(tmp_path, "print('thinking'); return random.choice(list(set(view.legal_moves)))")
    terms = [
        "snorkeling",
        "expert:8",
        "easy",
        BOT,
        "--games",
        15,
        "--seed",
        5,
        "--json",
        "--option",
        "target=3",
    ]
    one, three = (figures(arena(*terms, "--jobs", jobs, cwd=tmp_path)) for jobs in (1, 3))
    assert one == three
    assert (one["games"], one["options"]["target"]) == (15, 3)
    assert [bot["name"] for bot in one["bots"]] == ["expert:8", "easy", BOT]
    assert sum(bot["win_share"] for bot in one["bots"]) == pytest.approx(1)
    assert all(bot["interval"][0] <= bot["win_share"] <= bot["interval"][1] for bot in one["bots"])


def test_seats_rotate_on_shared_seeds_and_the_records_add_up_to_the_result(tmp_path):
    terms = ["lochness", "random", "easy", "medium", "--games", 6, "--json", "--records", tmp_path / "games"]
    result, paths = figures(arena(*terms)), sorted((tmp_path / "games").iterdir())
    records = [json.loads(path.read_text()) for path in paths]
    assert [record["names"].index("random") for record in records] == [0, 1, 2] * 2
    assert len({tuple(record["events"][:5]) for record in records[:3]}) == 1
    seats = [
        (load_game(path), record["names"].index("medium"))
        for path, record in zip(paths, records, strict=True)
    ]
    assert result["bots"][2]["mean_score"] == pytest.approx(
        sum(game.scores[seat] for game, seat in seats) / 6
    )
    wins = sum((seat in game.winners) / len(game.winners) for game, seat in seats)
    assert result["bots"][2]["win_share"] == pytest.approx(wins / 6)
    assert_mistake(arena(*terms), "another tournament")


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (bot.py, line 6)"),
        ("raise SystemExit", "raised SystemExit"),
        ("return 'play Z9'", "chose the illegal move 'play Z9'"),
        ("return None", "chose the illegal move None"),
        ("os._exit(7)", "ended its process, with status 7"),
        pytest.param(
            "os.fork() and os._exit(7) or __import__('time').sleep(999)",  # the child lingers
            "ended its process",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork"),
        ),
        ("re.match('(a+)+$', 'a' * 99 + '!')", "gave no answer in 1 s"),  # holds the GIL
    ],
)
def test_a_failing_bot_is_reported_with_a_record_that_reproduces_it(fault, report, tmp_path):
    write_bot(tmp_path, f"if len(view.events) > 20: {fault}\n        return 'end'")
    (tmp_path / "failure-1.json").write_text("an earlier one")
    assert_mistake(
        arena("snorkeling", "random", BOT, "--seed", 1, "--timeout", 1, cwd=tmp_path), f"{BOT} {report}"
    )
    game = load_game(tmp_path / "failure-2.json")
    assert game.to_move == 1 and 20 < len(game.events) < 30
    assert (tmp_path / "failure-1.json").read_text() == "an earlier one"


def test_the_games_before_a_failure_still_count(tmp_path):
    write_bot(tmp_path, "return view.legal_moves[view.seat * 999]")
    result = arena("lochness", BOT, "random", "--json", cwd=tmp_path)
    assert (result.returncode, json.loads(result.stdout)["games"]) == (2, 1)
    again = result.stderr.partition("again: ")[2].split()
    assert again[2:] == ["--first", "2", "--games", "1"]
    assert_mistake(arena("lochness", BOT, "random", *again, cwd=tmp_path), "IndexError")
    assert len({path.read_text() for path in tmp_path.glob("failure-[12].json")}) == 1


def test_two_versions_of_a_bot_keep_their_own_helpers_and_a_module_will_do(tmp_path):
    for folder, index in (("first", 0), ("last", -1)):
        body = f"import late; assert late.INDEX == early.INDEX == {index}; return view.legal_moves[{index}]"
        write_bot(tmp_path / folder, body, "from helpers import early")
        (tmp_path / folder / "helpers").mkdir()
        for helper in ("helpers/early.py", "late.py"):
            (tmp_path / folder / helper).write_text(f"INDEX = {index}")
    write_bot(tmp_path / "club", "return 'end'")
    bots = [f"first/{BOT}", f"last/{BOT}", "club.bot:Bot"]
    figures(arena("snorkeling", *bots, "--games", 1, "--json", "--records", ".", "--seed", 1, cwd=tmp_path))
    facts = load_game(tmp_path / "game-000001.json").view(None).facts
    assert {fact["seat"] for fact in facts if fact["code"] == "played"} == {0}


def test_bots_that_only_pass_are_cut_off_and_a_name_stays_text_in_a_spreadsheet(tmp_path):
    write_bot(tmp_path / "=sum", "return 'end'")
    terms = ["snorkeling", f"=sum/{BOT}", f"=sum/{BOT}", "--games", 2, "--option", "target=1"]
    assert "2 games were cut off at 2,500 events" in arena(*terms, cwd=tmp_path).stdout
    rows = list(csv.DictReader(arena(*terms, "--csv", cwd=tmp_path).stdout.splitlines()))
    assert [(row["name"], row["win_share"]) for row in rows] == [(f"'=sum/{BOT}", "0.5")] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_gives_the_results_so_far_and_leaves_no_process(tmp_path):
    command = [sys.executable, "-m", "reefloch", "arena", "lochness", "random", "random", "--json"]
    with subprocess.Popen(
        [*command, "--games", "999999", "--records", tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    ) as process:
        while not (tmp_path / "game-000003.json").exists() and process.poll() is None:
            time.sleep(0.02)
        runners = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert (process.returncode, errors.count(b"\n")) == (130, 1)
    assert 2 <= json.loads(output)["games"] < 999999
    assert runners and not any(runner.is_running() for runner in runners)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def (", "SyntaxError"),
        ("", "no attribute 'Bot'"),
        ("Bot = 3", "must be a class"),
        ("import os; os._exit(1)", "ended its process"),
    ],
)
def test_a_bot_that_does_not_load_is_a_plain_mistake(source, cause, tmp_path):
    (tmp_path / "bot.py").write_text(source)
    assert_mistake(arena("snorkeling", "easy", BOT, "--jobs", 1, cwd=tmp_path), cause)


def test_a_wrong_number_of_bots_is_a_plain_mistake():
    assert_mistake(arena("lochness", "easy"), "takes 2 to 5 bots")


def test_a_budget_is_playouts_or_time():
    budgets = {"Expert:200": (None, 200), "hard:50ms": (0.05, None), "expert:1.5s": (1.5, None)}
    for text, budget in budgets.items():
        assert read_entrant(text) == BuiltInBot(text, text.split(":")[0].lower(), *budget)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((f"expert:{budget}", "a budget is above 0") for budget in ("0", "0s", "-3", "0.5", "", "1e9")),
        ("easy:5", "takes no budget"),
        ("ismcts:1s", "simulations"),
        ("genius", "unknown bot"),
        ("bot.py", "unknown bot"),
        ("nowhere.py:Bot", "does not exist"),
    ],
)
def test_a_bad_bot_is_refused(text, cause):
    with pytest.raises(InvalidOptions, match=cause):
        read_entrant(text)


def test_intervals_match_known_values():
    share, mean = Mean(is_share=True), Mean()
    for value in [1] * 81 + [0] * 182:
        share.add(value)
    for value in range(1, 101):
        mean.add(value)
    assert share.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert mean.interval == pytest.approx((50.5 - 5.686, 50.5 + 5.686), abs=1e-3)


def test_the_base_install_needs_no_extra_and_a_missing_one_is_named():
    hide = "import sys; sys.modules.update(dict.fromkeys(['numpy', 'distributed', 'pyspiel', 'psycopg']))"
    main = "from reefloch.cli import main; main()"
    result = python(
        "-c", f"{hide}; {main}", "arena", "lochness", "easy", "easy", "--scheduler", "127.0.0.1:1"
    )
    assert_mistake(result, 'pip install ".[dask]"')
    for extra in ("openspiel", "pettingzoo"):
        assert f'pip install ".[{extra}]"' in python("-c", f"{hide}; import reefloch.adapters.{extra}").stderr
