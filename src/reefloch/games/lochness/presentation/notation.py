"""The text of Loch Ness's events, and the names of its photo parts, actions and phases."""

from reefloch.core.engine.notation import Notation
from reefloch.core.engine.state import pack
from reefloch.games.lochness.presentation.shapes import ActionName, LochNessPhase, PartName
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import (
    CAMERA_VALUE,
    HIGHEST_BID,
    ISLANDS,
    MOST_PLAYERS,
    NEUTRAL_CARDS,
    OWN_CARDS,
    SLOTS,
    card_values,
)

# The names are indexed by the rules' numbers.
PART_NAMES: tuple[PartName, ...] = ("head", "body", "tail")
ACTION_NAMES: tuple[ActionName, ...] = (
    "bagpipes",
    "pub",
    "photoshop",
    "castle",
    "distillery",
    "church",
    "hotel",
)
PHASE_NAMES: dict[int, LochNessPhase] = {
    phases.CHOOSING_START: "start",
    phases.PLACING_NESSIE: "nessie",
    phases.FILLING_DISPLAY: "display",
    phases.BIDDING: "bid",
    phases.PLACING_PRIZE: "prize",
    phases.TAKING_ACTIONS: "action",
    phases.LAYING_CARDS: "card",
    phases.PEEKING: "peek",
    phases.PLACING_CAMERAS: "place",
    phases.FIRST_MOVES: "move",
    phases.PLACING_NEUTRAL: "pub",
    phases.SECOND_MOVES: "second_move",
    phases.CASTLE_MOVE: "castle",
    phases.SOUNDING_BAGPIPES: "bagpipes",
    phases.TAKING_PHOTOS: "photo",
    phases.DRAWING_BLIND: "blind",
    phases.BLOCKING: "block",
    phases.DRAWING_CARD: "draw",
}
_ISLANDS = range(1, ISLANDS + 1)

NOTATION = Notation(
    chance={
        **{pack(events.START, seat): f"start {seat}" for seat in range(MOST_PLAYERS)},
        **{pack(events.NESSIE, island): f"nessie {island}" for island in _ISLANDS},
        **{pack(events.DEAL, part): f"deal {name}" for part, name in enumerate(PART_NAMES)},
        **{pack(events.DRAW, value): f"draw {value}" for value in card_values(OWN_CARDS)},
    },
    moves={
        **{pack(events.BID, points): f"bid {points}" for points in range(HIGHEST_BID + 1)},
        **{pack(events.ACTION, action): f"action {name}" for action, name in enumerate(ACTION_NAMES)},
        **{pack(events.CARD, value): f"card {value}" for value in card_values(NEUTRAL_CARDS)},
        **{pack(events.PEEK, slot): f"peek {slot + 1}" for slot in range(SLOTS)},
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
        pack(events.SOUND_BAGPIPES): "bagpipes",
        pack(events.PASS): "pass",
        **{pack(events.PHOTO, part): f"photo {name}" for part, name in enumerate((*PART_NAMES, "deck"))},
        **{pack(events.BLOCK, island): f"block {island}" for island in _ISLANDS},
    },
)
