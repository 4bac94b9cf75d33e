"""Loch Ness's events and phases as text."""

from reefloch.core.engine.notation import Notation
from reefloch.core.engine.state import pack
from reefloch.games.lochness.rules import events
from reefloch.games.lochness.rules.material import (
    CAMERA_VALUE,
    CARDS_LAID,
    HIGHEST_BID,
    ISLANDS,
    MOST_PLAYERS,
    NEUTRAL_CARDS,
    members,
)

PART_NAMES = ("head", "body", "tail")
ACTION_NAMES = ("bagpipes", "pub", "photoshop", "castle", "distillery", "church", "hotel")
PHASE_NAMES = {
    events.CHOOSING_START: "start",
    events.PLACING_NESSIE: "nessie",
    events.FILLING_DISPLAY: "display",
    events.BIDDING: "bid",
    events.PLACING_PRIZE: "prize",
    events.TAKING_ACTIONS: "action",
    events.LAYING_CARDS: "card",
    events.PEEKING: "peek",
    events.PLACING_CAMERAS: "place",
    events.FIRST_MOVES: "move",
    events.PLACING_NEUTRAL: "pub",
    events.SECOND_MOVES: "second_move",
    events.CASTLE_MOVE: "castle",
    events.SOUNDING_BAGPIPES: "bagpipes",
    events.TAKING_PHOTOS: "photo",
    events.DRAWING_BLIND: "blind",
}
_ISLANDS = range(1, ISLANDS + 1)

NOTATION = Notation(
    chance={
        **{pack(events.START, seat): f"start {seat}" for seat in range(MOST_PLAYERS)},
        **{pack(events.NESSIE, island): f"nessie {island}" for island in _ISLANDS},
        **{pack(events.DEAL, part): f"deal {name}" for part, name in enumerate(PART_NAMES)},
    },
    moves={
        **{pack(events.BID, points): f"bid {points}" for points in range(HIGHEST_BID + 1)},
        **{pack(events.ACTION, action): f"action {name}" for action, name in enumerate(ACTION_NAMES)},
        **{pack(events.CARD, value): f"card {value}" for value in members(NEUTRAL_CARDS)},
        **{pack(events.PEEK, index): f"peek {index + 1}" for index in range(CARDS_LAID)},
        **{
            pack(kind, camera, island): form.format(value, island)
            for kind, form in (
                (events.PLACE, "place {} {}"),
                (events.MOVE, "move {} {}"),
                (events.MOVE_BACK, "move {} {} back"),
            )
            for camera, value in enumerate(CAMERA_VALUE)
            for island in _ISLANDS
        },
        pack(events.SOUND): "bagpipes",
        pack(events.PASS): "pass",
        **{pack(events.PHOTO, part): f"photo {name}" for part, name in enumerate((*PART_NAMES, "deck"))},
    },
)
