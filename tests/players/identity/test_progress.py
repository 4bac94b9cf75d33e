"""A player's puzzles and reviews add up across devices."""

from tests.support.players import Person


def test_progress_from_two_devices_adds_up_and_a_mended_mistake_stays_mended(served):
    ann = Person(served, "Ann")
    ann.call("players/progress", solved=["a"], daily=9, mistakes={"game": {"events": [3, 5], "at": 1.0}})
    ann.call("players/progress", mistakes={"game": {"events": [5], "at": 1.0}})
    stale = ann.call(
        "players/progress", solved=["b"], daily=8, mistakes={"game": {"events": [3, 5], "at": 1.0}}
    )
    assert (stale["solved"], stale["daily"]) == (["a", "b"], 9)
    assert stale["mistakes"] == {"game": {"events": [5], "at": 1.0}}


def test_the_latest_reviews_of_each_game_are_kept_and_each_counts_once(served):
    def review(game, at, cost=0.1):
        return {"game": game, "at": at, "seat": 0, "habits": {"dive": cost}}

    ann = Person(served, "Ann")
    ann.call("players/progress", reviews={f"game{at}": review("snorkeling", at) for at in range(1, 8)})
    again = {"game7": review("snorkeling", 7, 0.5), "old": review("lochness", 0), "odd": review("chess", 9)}
    assert ann.call("players/progress", reviews=again)["reviews"] == {
        "old": review("lochness", 0),
        **{f"game{at}": review("snorkeling", at) for at in range(3, 8)},
    }
