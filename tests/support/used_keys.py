"""Works out which catalogue keys the product can look up.

A key is either spelled out in the source, or built from a prefix and a value, as in `level.${name}`.
Each prefix's values come from the type, table or calls that define them.
"""

import ast
import re
from functools import cache
from typing import Literal, get_args, get_origin, get_type_hints

from reefloch import CHANCE
from reefloch.bots import LEVELS, bot_name
from reefloch.core.errors import RecordFault
from reefloch.games import RULESETS
from reefloch.games.lochness.presentation import shapes as lochness
from reefloch.games.snorkeling.presentation import shapes as snorkeling
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES, COLOUR_LETTERS
from reefloch.players.career.tally import GENERAL_ACHIEVEMENTS
from reefloch.protocol import bodies, fields, updates
from tests.support import ROOT, positions
from tests.support.situations import VARIANTS

PACKAGE = ROOT / "src" / "reefloch"
WEB = PACKAGE / "web"
REFUSING_CALLS = {"Refusal", "require", "RateLimiter", "_refusal", "_text"}
FREE_CHOICES = {"unpredictable", "any_island"}  # the reasons that compare nothing
JS_COMMENT = re.compile(r"/\*.*?\*/|(?<!\S)//[^\n]*", re.DOTALL)


@cache
def script(path):
    return JS_COMMENT.sub("", path.read_text(encoding="utf-8"))


@cache
def nodes(path):
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def nodes_in(paths, kind):
    return [node for path in paths for node in nodes(path) if isinstance(node, kind)]


def strings(*expressions):
    """Returns the strings that these expressions can be, if they are literals or choices of literals."""
    found = set()
    for node in expressions:
        if isinstance(node, ast.IfExp):
            found |= strings(node.body, node.orelse)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.add(node.value)
    return found


def literals(annotation):
    """Returns the values of every Literal in a type."""
    if get_origin(annotation) is Literal:
        return set(get_args(annotation))
    return set().union(*map(literals, get_args(annotation)))


def values_of(field, *shapes):
    return set().union(*(literals(get_type_hints(shape).get(field)) for shape in shapes))


def in_script(folder, declaration, item):
    """Returns each match of `item` within the one match of `declaration` in a folder's scripts."""
    (body,) = re.findall(declaration, "\n".join(map(script, folder.rglob("*.js"))), re.DOTALL)
    return set(re.findall(item, body, re.MULTILINE))


def sources(pattern, game):
    """Returns the files that can read a game's catalogues, or with None, the shared catalogues."""
    others = set(RULESETS) - {game} if game else set()
    return [path for path in PACKAGE.rglob(pattern) if others.isdisjoint(path.relative_to(PACKAGE).parts)]


def spelled_out(game):
    """Returns the keys in the source, with the help of each form field and the singular of each count.

    A key without a dot is an everyday word, so it counts only where it is looked up.
    """
    keys = strings(*nodes_in(sources("*.py", game), ast.Constant))
    text = "\n".join(map(script, sources("*.js", game)))
    keys = {key for key in keys | set(re.findall(r'"([\w.]+)"', text)) if "." in key}
    python = "\n".join(path.read_text(encoding="utf-8") for path in sources("*.py", game))
    lookups = r"""\b(?:t|say)\((?:\w*words, |[^()"]* \? (?:"[\w.]+" : )?)?"(\w+)"|words\[["'](\w+)["']\]"""
    keys |= {called or indexed for called, indexed in re.findall(lookups, text + python)}
    keys |= {f"{key}.help" for key in re.findall(r'\bfield\(\s*game,\s*"([\w.]+)"', text)}
    keys |= {f"{key}.one" for key in re.findall(r'"([\w.]+)", \{ (?:count|points)\b', text)}
    return keys | set(re.findall(r"\bwords\.(\w+)", text))


def reasons_in(folder):
    """Returns the code of each reason that a folder's source can give."""
    paths = list(folder.rglob("*.py"))
    spelled = [
        value
        for node in nodes_in(paths, ast.Dict)
        for key, value in zip(node.keys, node.values, strict=True)
        if strings(key) == {"code"}
    ]
    passed = [call.args[0] for call in nodes_in(paths, ast.Call) if ast.unparse(call.func) == "_more"]
    return strings(*spelled, *passed)


def shared_families():
    calls = nodes_in(sources("*.py", None), ast.Call)
    refusing = [call for call in calls if ast.unparse(call.func).split(".")[-1] in REFUSING_CALLS]
    return {
        "achievement": with_suffix(GENERAL_ACHIEVEMENTS, "help"),
        "total": {"played", "wins", "streak", "best_streak", "best_score"},
        "avatar": literals(fields.Avatar),
        "bot": {bot_name(seat) for ruleset in RULESETS.values() for seat in range(ruleset.players[-1])},
        "chat": values_of("code", updates.ChatLine),
        "fact": {"game_ended"},
        "flaw": reasons_in(PACKAGE / "coach") - {"only"},  # which compares nothing
        "grade": in_script(WEB, r"\bGRADES = \[(.*?)\]", r"\d"),
        "level": set(LEVELS),
        "pace": in_script(WEB / "storage", r"PACES = \{(.*?)\}", r"(\w+):"),
        "reason": reasons_in(PACKAGE / "coach"),
        "refusal": strings(*(argument for call in refusing for argument in call.args))
        | set(re.findall(r'\bcode: "(\w+)"', "\n".join(map(script, WEB.rglob("*.js"))))),
        "seat": values_of("presence", updates.SeatInfo),
        "text": in_script(WEB, r"TEXT_SIZES = \[(.*?)\]", r"\w+"),
        "theme": in_script(WEB, r"THEMES = \[(.*?)\]", r"\w+"),
        "time": in_script(WEB / "i18n", r"UNITS = (.*?);", r'\["(\w+)", \d') | {"seconds"},
        "upload": literals(RecordFault),
        "waits": literals(bodies.Wait),
    }


def with_suffix(names, suffix):
    return {*names, *(f"{name}.{suffix}" for name in names)}


def phases_with_a_move(name):
    """Returns the phases in which a seat was to move in a few random games."""
    setups = [
        (name, 3, VARIANTS[name]),
        (name, 2, {each.name: True for each in RULESETS[name].options if each.players}),
    ]
    games = (game for seed in range(3) for setup in setups for game in positions(setup, seed))
    return {game.view(None).as_dict()["phase"] for game in games if game.to_move not in (None, CHANCE)}


def game_families(name, fact_type):
    """Returns the families of keys that every game has."""
    ruleset, folder, page = RULESETS[name], PACKAGE / "games" / name, WEB / "games" / name
    returned = [node.value for node in nodes_in((folder / "rules").rglob("*.py"), ast.Return)]
    return {
        "achievement": with_suffix(ruleset.career.achievements, "help"),
        "total": set(ruleset.career.figures),
        "fact": values_of("code", *get_args(fact_type)),
        "form": set(ruleset.notation.verbs),
        "gain": in_script(page, r"RECAP = \[(.*?)\]", r"\w+"),
        "lesson": set(re.findall(r'^ +\["(\w+)",', script(page / "lessons.js"), re.MULTILINE)),
        "move": set(ruleset.notation.move_verbs),
        "option": with_suffix([option.name for option in ruleset.options], "help"),
        "preset": with_suffix(ruleset.presets, "help"),
        "prompt": phases_with_a_move(name),
        "reason": reasons_in(folder / "coach"),
        "flaw": reasons_in(folder / "coach") - FREE_CHOICES,
        "theme": with_suffix([theme.code for theme in ruleset.require_coaching().themes], "help"),
        "refusal": strings(*returned),
        "rules": with_suffix(in_script(page, r"function figures\(.*?\n\}", r"^    (\w+):"), "title"),
    }


def snorkeling_families():
    conditions = values_of("conditions", snorkeling.SnorkelingPosition)
    return game_families("snorkeling", snorkeling.SnorkelingFact) | {
        "card": set(CARD_NAMES),
        "colour": set(COLOUR_LETTERS),
        "condition": conditions,
        "creature": in_script(WEB / "games" / "snorkeling", r"DEPTHS = \[(.*?)\]", r"\d"),
        "ending": values_of("ending", snorkeling.SnorkelingPosition),
        "only": conditions,
        "step": in_script(WEB / "games" / "snorkeling", r"const open = \{(.*?)\}", r"(\w+):"),
    }


def lochness_families():
    facts, actions = get_args(lochness.LochNessFact), literals(lochness.ActionName)
    families = game_families("lochness", lochness.LochNessFact)
    return families | {
        "action": with_suffix(actions, "help"),
        "declined": values_of("declined", *facts),
        "lesson": families["lesson"] | actions,
        "move": families["move"] - {"place", "move"},  # which share the sentence `move.camera`
        "part": literals(lochness.PartName),
        "phase": values_of("phase", lochness.LochNessPosition) - {"over"},  # for the refusal `wrong_phase`
        "place": values_of("place", *facts),
        "benefit": actions,
        "titled": actions,
        "stage": in_script(WEB / "games" / "lochness", r"STAGES = \{(.*?)\}", r"(\w+):"),
    }


GAME_FAMILIES = {"snorkeling": snorkeling_families, "lochness": lochness_families}


@cache
def used_keys(game):
    """Returns the keys that can be looked up in a game's catalogues, or with None, in the shared ones."""
    families = [GAME_FAMILIES[game]()] if game else [shared_families()]
    built = {f"{prefix}.{value}" for each in families for prefix, values in each.items() for value in values}
    return spelled_out(game) | built | (set() if game else set().union(*map(used_keys, RULESETS)))
