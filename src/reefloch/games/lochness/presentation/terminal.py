"""Loch Ness's table, drawn for a terminal. The ring is cut open into two rows of islands."""

from collections.abc import Mapping, Sequence

from reefloch.core.contract.ruleset import Span, StyledLine
from reefloch.core.engine.history import Position
from reefloch.games.lochness.rules.material import FRONT_PLACES

LETTERS = "ABCDE"
STYLES = ("bold red", "bold bright_blue", "bold yellow", "bold green", "bold magenta")
CELL = 7


def draw(position: Position, names: Sequence[str], words: Mapping[str, str]) -> list[StyledLine]:
    lines: list[StyledLine] = [
        [(f"Round {position['round']}, timer {position['timer']} of {position['timer_end']}", "bold")]
    ]
    regions = position["regions"]
    for half in (regions[:3], regions[3:]):
        lines += _islands(position, half)
    lines.append([("? Nessie can surface here    * the Pub's camera", "dim")])
    if position["cards"]:
        lines.append([("Cards:  ", ""), *(_card(card) for card in position["cards"])])
    lines.append([(f"Photos: {', '.join(position['display']) or 'none'} (deck: {position['deck']})", "")])
    lines += [_reporter(position, seat, name, words) for seat, name in enumerate(names)]
    if position["phase"] == "action":
        free = [action for action, holder in position["actions"].items() if holder is None]
        lines += [[(f"{action:>12}: {words[f'action.{action}.help']}", "dim")] for action in free]
    return lines


def _islands(position: Position, regions: list[list[int]]) -> list[StyledLine]:
    rows: list[StyledLine] = [[(f"{label:<7}", "dim")] for label in ("loch", "island", "front", "", "back")]
    for region in regions:
        for row in rows:
            row.append(("|", "cyan"))
        for island in region:
            for row, (text, style) in zip(rows, _column(position, island), strict=True):
                row.append((text.center(CELL), style))
    return [*rows, []]


def _column(position: Position, island: int) -> list[Span]:
    water = ("~ ? ~" if island in position["reachable"] else "~~~~~", "cyan")
    here = [camera for camera in position["cameras"] if camera["island"] == island]
    free = (".", "dim")
    front = [_camera(camera) for camera in here if not camera["back"]] + [free] * FRONT_PLACES
    back = [_camera(camera) for camera in here if camera["back"]] + [free]
    nessie = ("NESSIE", "bold green") if island == position["nessie"] else water
    return [nessie, (str(island), "bold"), *front[:FRONT_PLACES], back[0]]


def _camera(camera: Position) -> Span:
    mark = (
        "*" if camera["neutral"] else f"={camera['points']}" if camera["points"] != camera["camera"] else ""
    )
    return f"{LETTERS[camera['seat']]}{camera['camera']}{mark}", STYLES[camera["seat"]]


def _card(card: Position) -> Span:
    face = " " if not card["laid"] else "?" if card["value"] is None else card["value"]
    return f"{LETTERS[card['seat']]}[{face}]  ", STYLES[card["seat"]]


def _reporter(position: Position, seat: int, name: str, words: Mapping[str, str]) -> StyledLine:
    reporter = position["reporters"][seat]
    blind = reporter["blind_photos"]
    counts = {part: count + (blind[part] if blind else 0) for part, count in reporter["photos"].items()}
    counts["hidden"] = 0 if blind else reporter["blind_count"]
    notes = [f"{position['scores'][seat]} points"]
    notes += [words[f"action.{action}"] for action, holder in position["actions"].items() if holder == seat]
    notes += [f"{count} {part}" for part, count in counts.items() if count]
    if position["options"]["hotel"] or seat == position["seat"]:
        notes.append(f"cards {' '.join(map(str, reporter['hand'])) or 'none'}")
    marker = ">" if seat == position["to_move"] else " "
    return [(f"{marker} {LETTERS[seat]} ", STYLES[seat]), (f"{name}: {', '.join(notes)}", "")]
