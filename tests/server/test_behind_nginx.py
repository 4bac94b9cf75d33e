import re
import time

from testbed.kills import play_through
from testbed.postgres import PASSWORD
from tests.support.nginx import club


def test_whole_games_survive_a_killed_server_and_a_restarted_database(tmp_path, postgres):
    database = postgres.new_database()

    def after_more_moves():
        count = "SELECT count(*) FROM entries"
        ((before,),) = postgres.query(count, database)
        for _ in range(1200):  # the end is only ever reached by a failing test
            if postgres.query(count, database)[0][0] > before + 60:
                return
            time.sleep(0.05)
        raise AssertionError("the games stand still")

    def trouble():
        after_more_moves()
        postgres.stop()
        postgres.start()
        after_more_moves()
        hosted.servers[0].kill()
        after_more_moves()

    with club(tmp_path, database) as hosted:
        tally = play_through(hosted.url, trouble)
        hosted.servers[1].process.terminate()
        assert hosted.servers[1].process.wait(30) == 0
    assert tally.games >= 4 and tally.acknowledged > 50
    assert tally.tournament_games >= 4
    assert (tally.mismatched_seats, tally.miscounted_members) == (0, 0)

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "The database is back" in logs
    secrets = postgres.query(
        "SELECT id FROM tables UNION SELECT code FROM tables UNION SELECT secret FROM servers", database
    )
    assert [secret for (secret,) in [*secrets, (PASSWORD,)] if secret in logs] == []
    assert not re.search(r"Traceback|deal \w|[0-9a-f]{64}", logs)
