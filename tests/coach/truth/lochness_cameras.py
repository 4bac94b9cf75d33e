"""What the words of Loch Ness's reasons and flaws claim, where a camera is positioned."""

import random

from reefloch.coach.trials import Trials
from reefloch.games.lochness.rules.material import ahead
from tests.coach.truth import shared
from tests.coach.truth.claims import Claims
from tests.coach.truth.lochness_table import (
    CAMERAS,
    TINY,
    camera_of,
    figure,
    in_region,
    region,
    table,
    target_of,
)

claims = Claims(shared.claims)
LITTLE = 0.5  # in points
WORLDS = 200  # in which a clue is tried afresh


@claims(
    "reason.counted", "The cards add up to {spaces}, so Nessie swims from island {origin} to island {island}."
)
def adds_up(case, spaces, origin, island):
    t = table(case)
    is_sure = {sum(each) for each in t.triples()} == {spaces} == {sum(t.state.cards)}
    return is_sure and origin == t.state.nessie and island == ahead(origin, spaces)


@claims("flaw.counted", "Nessie swims to island {island}, and another move earns more there.")
def earns_less_there(case, island):
    t = table(case)
    advised, other = (t.earned(t.placed(move), t.seat, island) for move in (t.move, t.other))
    return list(t.odds(t.triples())) == [island] and advised > other


@claims(
    "reason.region",
    "Nessie comes to that region with a chance of {percent}%, against {other}%"
    " for that of island {other_island}.",
)
def is_a_likelier_region(case, percent, other, other_island):
    t = table(case)
    return (
        t.is_region_chance(target_of(t.move), percent)
        and t.is_region_chance(other_island, other)
        and percent > other > 0
    )


@claims(
    "flaw.region",
    "You then have a camera on island {other_island},"
    " and Nessie comes to its region only {other}% of the time.",
)
def is_a_less_likely_region(case, other_island, other):
    return other > 0 and is_in_a_worse_region(case, other_island, other)


@claims(
    "reason.unlikely_region",
    "That region has a chance of {percent}%, and Nessie is not expected in that of island {other_island}.",
)
def beats_an_unlikely_region(case, percent, other_island):
    t = table(case)
    return (
        percent > 0 and t.is_region_chance(target_of(t.move), percent) and t.is_region_chance(other_island, 0)
    )


@claims(
    "flaw.unlikely_region",
    "You then have a camera on island {other_island}, and Nessie is not expected in its region.",
)
def is_an_unlikely_region(case, other_island):
    return is_in_a_worse_region(case, other_island, 0)


def is_in_a_worse_region(case, island, percent):
    t = table(case)
    is_less = in_region(case.forecast, island) < in_region(case.forecast, target_of(t.move))
    is_there = t.placed(t.other).cameras_on(t.seat, island) > 0
    return is_there and t.is_region_chance(island, percent) and is_less


@claims(
    "reason.best_region",
    "Nessie comes to that region with a chance of {percent}%. No region with room beats that.",
)
def is_the_likeliest_with_room(case, percent):
    t = table(case)
    figures = [
        sum(figure(case.forecast[each]) for each in region(target_of(move)))
        for move in t.legal
        if move != "pass"
    ]
    return t.is_region_chance(target_of(t.move), percent) and percent >= min(99, max(figures))


@claims("reason.extra_camera", "The Pub's camera costs nothing, and that region has a chance of {percent}%.")
@claims(
    "flaw.extra_camera", "The Pub's camera costs nothing, and a region with room has a chance of {percent}%."
)
def is_free_and_may_score(case, percent):
    t = table(case)
    is_the_pubs = case.position["phase"] == "pub" and t.other == "pass"
    return is_the_pubs and percent > 0 and t.is_region_chance(target_of(t.move), percent)


@claims(
    "reason.bigger",
    "In that region your {camera} can score {score} points, and your {other_camera} only {other}.",
)
@claims(
    "flaw.bigger",
    "Your {other_camera} can score only {other} points there, and another camera can score more.",
)
def scores_more(case, camera, score, other_camera, other):
    t = table(case)
    points = [t.state.camera_points(t.seat, CAMERAS.index(each)) for each in (camera, other_camera)]
    is_one_region = target_of(t.other) in region(target_of(t.move))
    cameras = [camera_of(t.move), camera_of(t.other)] == [camera, other_camera]
    return cameras and is_one_region and points == [score, other] and score > other


@claims(
    "reason.photo",
    "Island {island} has a chance of {percent}%, and a camera right there takes {count} photos.",
    one="Island {island} has a chance of {percent}%, and a camera right there takes a photo.",
)
def takes_photos(case, island, percent, count):
    t = table(case)
    before, after = (t.haul(t.placed(move), t.seat, island)[1] for move in ("pass", t.move))
    return (
        target_of(t.move) == island
        and percent >= 10  # or the photo is not the reason
        and t.is_island_chance(island, percent)
        and after - before == count
    )


@claims("flaw.photo", "On average, that brings you fewer photos than another move.")
def brings_fewer_photos(case):
    t = table(case)

    def photos(state):
        return t.average(state, lambda island: t.haul(state, t.seat, island)[1])

    return photos(t.placed(t.other)) < photos(t.placed(t.move))


@claims("reason.stays", "Your {camera} is best left where it is, in a region with a chance of {percent}%.")
def is_best_left(case, camera, percent):
    t = table(case)
    is_left = camera_of(t.move) != camera and max(t.gains(camera)) < TINY
    return is_left and percent > 0 and t.is_region_chance(t.origin(camera), percent)


@claims(
    "flaw.stays", "That moves your {camera} from a better place, in a region with a chance of {percent}%."
)
def leaves_a_better_place(case, camera, percent):
    t = table(case)
    return (
        camera_of(t.other) == camera and t.gain(t.other) < 0 and t.is_region_chance(t.origin(camera), percent)
    )


@claims("reason.no_gain", "By the islands' chances, no move gains you much this round.")
def no_move_gains(case):
    t = table(case)
    return max(map(t.gain, t.legal)) <= LITTLE + TINY


@claims("flaw.no_gain", "By the islands' chances, that move gains you little or nothing this round.")
def gains_little(case):
    return table(case).gain(table(case).other) <= LITTLE + TINY


@claims("reason.must_move", "You must move a camera, and your {camera} loses least.")
def loses_least(case, camera):
    t = table(case)
    others = [t.gain(move) for move in t.legal if camera_of(move) != camera]
    is_compulsory = "pass" not in t.legal and t.move.startswith(f"move {camera} ")
    return is_compulsory and max(t.gains(camera)) < TINY and t.gain(t.move) > max(others) - TINY


@claims("flaw.must_move", "You must move a camera, but another move loses less.")
def loses_more(case):
    t = table(case)
    return "pass" not in t.legal and t.gain(t.other) < t.gain(t.move) < TINY


@claims("reason.waits", "Your {camera} can wait until you have seen more of the others' moves.")
@claims("flaw.waits", "That uses your {camera} now, before you have seen more of the others' moves.")
def can_wait(case, camera):
    t = table(case)
    movers = t.movers(t.move)
    own = [n for n, (seat, legal) in enumerate(movers) if seat == t.seat and camera in map(camera_of, legal)]
    sees_more = any(seat != t.seat for seat, _ in movers[: max(own, default=0)])
    return camera_of(t.other) == camera != camera_of(t.move) and sees_more


@claims(
    "reason.last_place",
    "That takes the last front place on island {island}, which has a chance of {percent}%.",
)
@claims(
    "flaw.last_place", "That leaves a front place to the others, on an island with a chance of {percent}%."
)
def takes_the_last_place(case, island, percent):
    t = table(case)
    full = [t.placed(move).cameras.front_is_full(island) for move in ("pass", t.move, t.other)]
    is_wanted = case.position["phase"] == "prize" or any(seat != t.seat for seat, _ in t.movers(t.other))
    return full == [False, True, False] and is_wanted and t.is_island_chance(island, percent)


@claims("reason.follows", "The others' play is a clue that Nessie may come to the region of island {island}.")
def is_likelier_by_the_others_play(case, island):
    t = table(case)
    worlds = Trials(case.game.view(t.seat), random.Random("retrial")).worlds(WORLDS)
    comes = [float(ahead(each.nessie, sum(each.cards)) in region(island)) for each in worlds]
    has_a_clue = any(t.secret_slots(seat) and t.chosen(seat) for seat in t.rivals)
    return has_a_clue and any(comes) and case.may_average(comes, least=in_region(case.forecast, island))


@claims("flaw.follows", "That passes over a clue: the others' play points to the region of island {island}.")
def earns_less_in_that_region(case, island):
    t = table(case)
    advised, other = (t.earned(t.placed(move), t.seat, island) for move in (t.move, t.other))
    return advised > other and is_likelier_by_the_others_play(case, island)


@claims(
    "reason.lures",
    "With the Bagpipes, {seat} may lure Nessie from island {origin} ({percent}%) on to island {island}.",
)
def may_be_lured(case, seat, origin, island, percent):
    t = table(case)
    may_go = seat in dict(t.movers(t.move)) and not t.placed(t.move).cameras.front_is_full(island)
    can_lure = (
        t.piper == seat
        and island == ahead(origin, 1)
        and (t.placed(t.move).cameras_on(seat, island) or may_go)
    )
    advised, other = (t.placed(move) for move in (t.move, t.other))
    is_spared = t.earned(other, t.seat, origin) > t.earned(advised, t.seat, origin)
    earns_more = t.earned(advised, t.seat, island) > t.earned(other, t.seat, island)
    matters = target_of(t.move) in region(island) or earns_more or is_spared
    return can_lure and t.is_island_chance(origin, percent) and matters


@claims("flaw.lures", "Remember the Bagpipes: {seat} may lure Nessie one island on.")
def has_the_bagpipes(case, seat):
    return table(case).piper == seat


@claims(
    "reason.next_round", "Your {camera} gains little or nothing now, but stands better for the next round."
)
def prepares_the_next_round(case, camera):
    t = table(case)
    is_better = t.next_round(target_of(t.move)) > t.next_round(t.origin(camera))
    return (
        camera_of(t.move) == camera
        and t.gain(t.move) <= LITTLE + TINY
        and is_better
        and t.ending(t.triples()) < 1
    )


@claims(
    "flaw.next_round", "That leaves your {camera} in a worse place for the next round than another move does."
)
def is_worse_for_the_next_round(case, camera):
    t = table(case)
    return t.next_round(t.island_after(t.other, camera)) < t.next_round(t.island_after(t.move, camera))


def after_second_moves(t, first):
    """Returns the most that the seat can expect after a first move, by the camera that then moves."""
    state, best = t.placed(first), {None: t.expected(first)}
    for index, camera in enumerate(CAMERAS):
        origin = state.cameras.island_of(t.seat, index)
        for island in range(1, 16) if origin and camera != camera_of(first) else []:
            if island != origin and not state.cameras.front_is_full(island):
                after = state.copy()
                after.cameras.move(t.seat, index, island, False)
                best[camera] = max(best.get(camera, 0), t.worth(after))
    return best


@claims("reason.pair", "That leaves a good second move for your {camera}, and the two gain more together.")
@claims("flaw.pair", "Even with its best second move, that gains less than another pair of moves.")
def starts_a_better_pair(case, camera):
    t = table(case)
    advised, other = (after_second_moves(t, move) for move in (t.move, t.other))
    return case.position["phase"] == "move" and advised[camera] > max(advised[None], *other.values())
