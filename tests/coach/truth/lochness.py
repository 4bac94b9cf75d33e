"""What the words of Loch Ness's steps and clues claim, and what its stakes do."""

from reefloch.games.lochness.rules.material import ahead, card_values
from tests.coach.truth import lochness_reasons as reasons
from tests.coach.truth.claims import Claims
from tests.coach.truth.lochness_table import (
    CAMERAS,
    ISLANDS,
    PARTS,
    TINY,
    camera_of,
    figure,
    in_region,
    lacking,
    table,
    target_of,
)

claims = Claims(reasons.claims)
SURE = 0.75  # a clue that makes a card at least so likely is a sure one

# The cards.


@claims("step.unseen", "You have seen none of the three cards.")
def has_seen_none(case):
    return not table(case).known


@claims(
    "step.seen",
    "You know {count} of the 3 cards: {cards}.",
    one="You know one of the three cards: a {cards}.",
)
def knows_cards(case, count, cards):
    return list(table(case).known.values()) == cards and len(cards) == count


@claims("step.left", "{seat} had only these cards left: {cards}.", one="{seat} had only the {cards} left.")
def had_only(case, seat, cards, count):
    t = table(case)
    sources = [card_values(t.state.laid_from[slot]) for slot in t.secret_slots(seat)]
    return sources[:1] == [cards] and len(cards) == count < 5


def chance_of_cards(case, seat, value):
    """Returns the chance that a seat's unseen cards add up to a value, by the clues or the heat map."""
    t = table(case)
    if len(slots := t.secret_slots(seat)) == 2:
        return case.forecast[ahead(t.state.nessie, t.known[1] + value)]
    return next(clue["odds"][value] for clue in case.explanation["clues"] if [clue["number"] - 1] == slots)


@claims(
    "step.habit",
    "Going by how {seat} {seat?play:plays}, the two cards that {seat} laid add up to {value}:"
    " the chance is {percent}%.",
    one="Going by how {seat} {seat?play:plays}, the card that {seat} laid is a {value}:"
    " the chance is {percent}%.",
)
def is_likelier_than_by_chance(case, seat, value, percent, count):
    t = table(case)
    slots, chance = t.secret_slots(seat), chance_of_cards(case, seat, value)
    sums = [sum(each[slot] for slot in slots) for each in t.triples()]
    return len(slots) == count and figure(chance) == percent and chance > sums.count(value) / len(sums) + TINY


@claims(
    "step.points_to",
    "{seat} chose island {island}, a clue that {seat} laid cards that add up to {value}:"
    " the chance is {percent}%.",
    one="{seat} chose island {island}, a clue that {seat} laid a {value}: the chance is {percent}%.",
)
def fits_the_island(case, seat, island, value, percent, count):
    t = table(case)
    slots = t.secret_slots(seat)
    triples = t.triples({slot: card for slot, card in t.known.items() if t.state.owner_of(slot) == seat})
    given = [each for each in triples if sum(each[slot] for slot in slots) == value]
    fits = in_region(t.odds(given), island) > in_region(t.odds(triples), island)
    return island in t.chosen(seat) and fits and is_likelier_than_by_chance(case, seat, value, percent, count)


@claims("step.unread", "The others' cameras give no sure clue to their cards.")
def no_card_is_sure(case):
    t = table(case)
    open_clues = [each for each in case.explanation["clues"] if len(t.values(f"peek {each['number']}")) > 1]
    return any(map(t.chosen, t.rivals)) and all(max(clue["odds"].values()) < SURE for clue in open_clues)


@claims(
    "step.hunch", "{seat} laid a card and then chose island {island}. That is a clue, but not a sure one."
)
def is_an_unsure_clue(case, seat, island):
    t = table(case)
    return bool(t.secret_slots(seat)) and island in t.chosen(seat) and no_card_is_sure(case)


@claims("step.reach", "So Nessie swims between {least} and {most} spaces.")
def swims_between(case, least, most):
    t = table(case)
    sums = [sum(each) for each in t.triples(t.after_card)]
    return (min(sums), max(sums)) == (least, most) and least < most


@claims(
    "step.sum", "So the cards add up to {spaces}, which takes Nessie from island {origin} to island {island}."
)
def adds_up(case, spaces, origin, island):
    t = table(case)
    is_sure = {sum(each) for each in t.triples(t.after_card)} == {spaces}
    return is_sure and origin == t.state.nessie and island == ahead(origin, spaces)


@claims(
    "step.likeliest",
    "So Nessie is likeliest to swim to islands {islands}, with a chance of {percent}% each.",
    one="So Nessie is likeliest to swim to island {islands}, with a chance of {percent}%.",
)
def are_likeliest(case, islands, count, percent):
    others = [figure(chance) for each, chance in case.forecast.items() if each not in islands]
    figures = all(table(case).is_island_chance(island, percent) for island in islands)
    return figures and len(islands) == count and percent > max(others, default=0)


@claims("clue.odds", "Card {number}, laid by {seat}: {odds}")
def are_the_odds_of_a_secret_card(case, number, seat, odds):
    t = table(case)
    possible = [value for value, chance in sorted(odds.items()) if chance]
    is_whole = abs(sum(odds.values()) - 1) < TINY and possible == t.values(f"peek {number}")
    return number - 1 in t.secret_slots(seat) and is_whole


@claims("step.lay", "Add up the three cards, and you know how far Nessie swims. Your {value} is one of them.")
def lays_that_card(case, value):
    return case.after(case.advised).state.cards[case.game.state.cards_laid] == value


@claims(
    "step.in_reach",
    "{count} of your cameras stand in regions that she can then reach.",
    one="One of your cameras stands in a region that she can then reach.",
)
def cameras_in_reach(case, count):
    t = table(case)
    odds = t.odds(t.triples(t.after_card))
    return count == sum(t.state.cameras_on(t.seat, island) for island in ISLANDS if in_region(odds, island))


@claims("step.ends", "If the cards add up to {spaces} or more, this round is the last.")
def ends_the_game(case, spaces):
    return case.game.state.timer + spaces == case.game.state.timer_end and not is_the_last_round(case)


@claims("step.last", "This round is then the last, whatever the other cards are.")
def is_the_last_round(case):
    t = table(case)
    return t.ending(t.triples(t.after_card)) == 1


@claims("step.ahead", "You lead by {points}, not counting photos.")
def leads(case, points):
    return table(case).leads_by(points)


@claims("step.behind", "{seat} {seat?are:is} {points} ahead of you, not counting photos.")
def is_behind(case, seat, points):
    return table(case).ahead_by(seat) == points > 0


# Cameras.


@claims(
    "step.region",
    "Your {camera} goes to the region of islands {region}. Nessie comes there with a chance of {percent}%.",
)
def goes_to_a_possible_region(case, camera, region, percent):
    return percent > 0 and goes_to_the_region(case, camera, region, percent)


@claims(
    "step.unlikely_region",
    "Your {camera} goes to the region of islands {region}. Nessie is not expected there.",
)
def goes_to_an_unlikely_region(case, camera, region):
    return goes_to_the_region(case, camera, region, 0)


def goes_to_the_region(case, camera, region, percent):
    t = table(case)
    is_its_region = target_of(t.move) in region and region in case.position["regions"]
    return camera_of(t.move) == camera and is_its_region and t.is_region_chance(region[0], percent)


@claims("step.later", "In the next round, she comes to that region with a chance of about {percent}%.")
def is_next_rounds_chance(case, percent):
    t = table(case)
    return (
        abs(100 * t.next_round(target_of(t.move)) / 5**3 - percent) <= 0.5 + TINY
        and t.ending(t.triples()) < 1
    )


@claims(
    "step.lure", "With the Bagpipes, {seat} can then lure her from island {origin} on to island {island}."
)
def can_lure(case, seat, origin, island):
    t = table(case)
    is_there = t.placed(t.move).cameras_on(seat, island) > 0
    return t.piper == seat and is_there and island == ahead(origin, 1) and case.forecast[origin] > 0


@claims(
    "step.brings",
    "On island {island} it earns about {points} points on average, if a photo is worth {photo}.",
    one="On island {island} it earns about a point on average, if a photo is worth {photo}.",
)
def brings_about(case, points, island, photo):
    t = table(case)
    return target_of(t.move) == island and photo == t.photo and abs(t.brought(t.move) - points) <= 0.5 + TINY


@claims(
    "step.standing",
    "Where they are, your cameras earn about {points} points on average, if a photo is worth {photo}.",
    one="Where they are, your cameras earn about a point on average, if a photo is worth {photo}.",
)
def stand_to_bring(case, points, photo):
    t = table(case)
    return photo == t.photo and abs(t.expected("pass") - points) <= 0.5 + TINY


# Actions.


@claims("step.lays", "You lay {count} of this round's 3 cards.")
def lays_so_many(case, count):
    return [case.game.state.owner_of(slot) for slot in range(3)].count(case.seat) == count


@claims("step.lays_none", "You lay none of this round's three cards.")
def lays_none(case):
    return lays_so_many(case, 0)


@claims("step.open", "Nessie can still come to {count} of the 15 islands.")
def can_come_to(case, count):
    t = table(case)
    return len(t.odds(t.triples())) == count


@claims("step.bagpipes", "Each of your cameras then covers two islands: its own, and the one before it.")
def covers_two_islands(case):
    return reasons.holds_the_bagpipes(case)


@claims("step.pub", "You place the Pub's camera after your first move, on any free front place.")
def is_placed_after_the_first_move(case):
    turns = reasons.turns_after(case)
    at = next(index for index, (_, position, _) in enumerate(turns) if position["phase"] == "pub")
    return [(seat, position["phase"]) for seat, position, _ in turns[at - 1 : at + 1]] == [
        (case.seat, "move"),
        (case.seat, "pub"),
    ]


@claims("step.photoshop", "If she surfaces in the region of your 3, it scores {photoshop_points}.")
def raises_the_3(case):
    return reasons.raises_the_3(case)


@claims("step.castle", "The Castle's move comes last, and may also go to a free back place.")
def may_go_to_the_back(case):
    return reasons.moves_last(case) and any(
        move.endswith("back") for move in reasons.own_turn(case, "castle")[1]
    )


@claims("step.church", "You look at the card before any camera moves, so it helps with all your moves.")
def looks_before_any_move(case):
    phases = [position["phase"] for _, position, _ in reasons.turns_after(case)]
    return reasons.sees_one_more(case) and phases.index("peek") < phases.index("move")


@claims("step.distillery", "A 0 keeps her nearer than any other card, and a 7 sends her further.")
def has_the_extremes(case):
    values = sorted(map(camera_of, reasons.own_turn(case, "card")[1]))
    return (values[0], values[-1]) == (0, 7)


@claims("step.hotel", "You then have all five cards to choose from again.")
def has_all_five(case):
    return card_values(case.after(case.advised).state.card_set(case.seat)) == [1, 2, 3, 4, 5]


# The Church, the auction, the Bagpipes and blockers.


@claims("step.may_be", "That card can be: {cards}.")
def can_be(case, cards):
    return table(case).values(case.advised[0]) == cards


@claims(
    "step.narrows", "Islands that Nessie can reach: {before} now, and at most {after} once you have looked."
)
def leaves_so_many_islands(case, before, after):
    t = table(case)
    left = [len(t.odds(t.triples(t.known | {camera_of(t.move) - 1: value}))) for value in t.values(t.move)]
    return before == len(t.odds(t.triples())) and after == max(left)


@claims(
    "step.rounds",
    "The timer is at {timer} of {end}, so about {count} rounds are left.",
    one="The timer is at {timer} of {end}, so about one round is left.",
)
def has_rounds_left(case, timer, end, count):
    t = table(case)
    return (t.state.timer, t.state.timer_end) == (timer, end) and t.has_rounds_left(count)


@claims("step.fourth", "The fourth camera scores 5 in each round in which it stands in Nessie's region.")
def scores_5(case):
    return case.game.state.camera_points(case.seat, len(CAMERAS) - 1) == 5


def score_if_nobody_else_bids(case):
    game = case.game.copy()
    for seat in table(case).rivals:
        game.state.bids[seat] = min(0, game.state.bids[seat])
    game.apply(case.advised[0])
    while game.position(None)["phase"] == "bid":
        game.apply("bid 0")
    return game.state.scores[case.seat]


@claims("step.pays", "If your bid wins, your score goes from {score} to {left}.")
def pays_its_bid(case, score, left):
    return case.game.state.scores[case.seat] == score and score_if_nobody_else_bids(case) == left < score


@claims("step.pays_nothing", "A bid of 0 cannot win, and costs you nothing.")
def pays_nothing(case):
    return case.advised == ["bid 0"] and score_if_nobody_else_bids(case) == case.game.state.scores[case.seat]


@claims(
    "step.scores_at", "With Nessie at island {island}, you score {score}, and your rivals {other} in all."
)
def scores_at(case, island, score, other):
    t = table(case)
    scored = dict(map(t.surfaces, t.legal))[island]
    return (scored[t.seat], sum(scored[seat] for seat in t.rivals)) == (score, other)


@claims("step.photos_at", "Photos at island {island}: {photos} for you, and {other} for your rivals.")
def photos_at(case, island, photos, other):
    t = table(case)
    earned = [t.haul(t.state, seat, island)[1] for seat in (t.seat, *t.rivals)]
    are_enough = photos + other <= case.position["deck"] + len(case.position["display"])
    return (earned[0], sum(earned[1:])) == (photos, other) and are_enough


@claims("step.blocker", "A blocker fills one of an island's two front places for the whole game.")
@claims("step.blocks_both", "It belongs to nobody, so neither of you can use that place.")
def fills_a_front_place(case):
    island, before, after = camera_of(case.advised[0]), case.game.state, case.after(case.advised).state
    is_nobodys = not any(after.cameras_on(seat, island) for seat in range(after.players))
    return after.cameras.in_front[island] == before.cameras.in_front[island] + 1 and is_nobodys


# Photos.


@claims("step.album", "Your photos: heads {head}, bodies {body}, tails {tail}.")
def has_these_photos(case, head, body, tail):
    return table(case).held(case.seat) == {"head": head, "body": body, "tail": tail}


@claims("step.sets", "A head, a body and a tail together score {set_points}. Any other photo scores 1.")
def scores_sets(case):
    photos = case.game.state.photos
    held = table(case).held(case.seat).values()
    worth = case.game.options.get("set_points", 10)
    return photos.points(case.seat) == min(held) * worth + sum(held) - 3 * min(held)


@claims("step.lacks", "Your next whole Nessie lacks: {part}.")
def lacks(case, part):
    return set(part) == lacking(table(case).held(case.seat))


@claims("step.deck", "Of the photos that you have not seen, {percent}% would help it.")
def would_help(case, percent):
    return figure(table(case).chance_of_help) == percent


@claims.more
def clues_and_benefits(case):
    yield from (("clue.odds", clue) for clue in case.explanation["clues"])
    if benefit := case.explanation["reason"].get("benefit"):
        yield f"benefit.{benefit}", {}


@claims.parts
def parts(case):
    seats = range(case.game.players)
    cameras = {f"camera {each['seat']} {each['camera']}" for each in case.position["cameras"]}
    to_place = {
        f"camera {case.seat} {camera_of(move)}" for move in table(case).legal if move.startswith("place")
    }
    numbered = [("island", ISLANDS), ("laid", (1, 2, 3)), ("seat", seats), ("album", seats)]
    pieces = {f"{kind} {number}" for kind, numbers in numbered for number in numbers}
    return {"nessie", "timer", *pieces, *cameras, *to_place, *table(case).legal}


def brought_by(case, part):
    """Returns the points that choosing a part brings on average, or None if it cannot be chosen."""
    t = table(case)
    if part.startswith("island"):
        moves = [
            move
            for move in t.legal
            if (camera_of(move), target_of(move)) == (camera_of(t.move), camera_of(part))
        ]
        return t.brought(moves[0]) if moves else None
    if part not in t.legal:
        return None
    if part == "photo deck":
        return sum(t.adds(each) * t.unseen[each] for each in PARTS) / sum(t.unseen.values())
    return (
        t.adds(part.split()[1])
        if part.startswith("photo")
        else t.earned(t.state, t.seat, t.surfaces(part)[0])
    )


@claims.stake
def is_brought_and_no_more_than_the_advised(case, part, points):
    move, stakes = case.advised[0], case.explanation["stakes"]
    advised = f"island {target_of(move)}" if move.startswith(("move", "place")) else move
    brought = brought_by(case, part)
    return brought is not None and abs(brought - points) <= 0.05 + TINY and points <= stakes[advised]
