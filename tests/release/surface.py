"""Describes what the user docs promise as lines of text. A release may add lines, and must keep the old ones.

To pin a new release, run `python -m tests.release.surface tests/stored/VERSION`.
"""

import hashlib
import inspect
import json
import sys
import tempfile
from pathlib import Path

import pyspiel
from pydantic import TypeAdapter
from typer.main import get_command
from typer.testing import CliRunner

import reefloch
import reefloch.adapters.gymnasium
import reefloch.adapters.openspiel
from reefloch import client, load_game, make_bot, new_game
from reefloch.adapters.pettingzoo import env
from reefloch.cli import app
from reefloch.protocol import commands, updates
from tests.support import INTERNAL_METHODS, ROOT
from tests.support.server import serving

RECORDS = ROOT / "tests" / "records"
SETUPS = [
    ("snorkeling", 2, {}),
    ("snorkeling", 6, {"recreational": True, "wrap": True, "target": 9}),
    ("lochness", 2, {}),
    ("lochness", 2, {"dummy": True}),
    ("lochness", 5, {"hotel": True, "flash": True, "photos_per_camera": True}),
]
GAMES = ("snorkeling", "lochness")


def python_names():
    for module in (
        reefloch,
        client,
        reefloch.adapters,
        reefloch.adapters.pettingzoo,
        reefloch.adapters.gymnasium,
    ):
        for name in module.__all__:
            yield from _member(f"{module.__name__}.{name}", getattr(module, name))
    yield from _member("bot.choose", make_bot("expert").choose)


def _member(name, value):
    if inspect.isclass(value):
        yield f"{name} is a {'ValueError' if issubclass(value, ValueError) else 'class'}"
        for attribute, member in vars(value).items():
            if attribute == "__enter__" or not (attribute.startswith("_") or attribute in INTERNAL_METHODS):
                yield from _member(f"{name}.{attribute}", member)
    elif callable(value):
        parameters = [p for p in inspect.signature(value).parameters.values() if p.name != "self"]
        required = [p.name for p in parameters if p.default is p.empty and p.kind != p.VAR_KEYWORD]
        yield f"{name} requires {required}"
        for place, p in enumerate(parameters):
            how = f"argument {place}" if p.kind == p.POSITIONAL_OR_KEYWORD else p.kind.description
            yield f"{name} takes {p.replace(annotation=p.empty)} ({how})"
    else:
        yield f"{name} is {'a property' if isinstance(value, property) else value}"


def command_line():
    top = get_command(app)
    for name, command in {"": top, **top.commands}.items():
        yield f"reefloch {name} requires {[p.opts for p in command.params if p.required]}"
        for p in command.params:
            yield f"reefloch {name} {p.opts[0]}: default {p.default}, variable {p.envvar}"


def command_output():
    record = str(RECORDS / "lochness-2p-10.json")
    arena = ["arena", "lochness", "easy", "easy", "--games", "2", "--jobs", "1"]
    for arguments in (["replay", record], ["review", record, "--seconds", "0.1"], arena):
        printed = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)
        # Only a mistake has these, and a short review may find none.
        keys = [
            key
            for key in _keys(printed)
            if not key.startswith((".moves.played", ".moves.better", ".moves.reason"))
        ]
        yield from (f"{arguments[0]} --json has {key}" for key in keys)
    yield f"arena --csv has {CliRunner().invoke(app, [*arena, '--csv']).stdout.splitlines()[0]}"


def _keys(value, path=""):
    """Yields the path of every key in JSON data."""
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _keys(item, f"{path}.{key}")


def routes():
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder, "tables.sqlite")) as served:
        api, catalogue = served.call("openapi.json"), served.call("api/catalogue")
    schemas = api["components"]["schemas"]
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {path}"
            yield name
            yield from (f"{name} {each['in']} {each['name']}" for each in route.get("parameters", []))
            for part, incoming in ((route.get("requestBody", {}), True), (route["responses"]["200"], False)):
                for content in part.get("content", {}).values():
                    yield from _schema(
                        f"{name} {'body' if incoming else 'answer'}",
                        content.get("schema", {}),
                        schemas,
                        incoming,
                    )
    for words in (catalogue, *catalogue["games"]):
        codes = [key for key in words["words"] if key.startswith("refusal.") and key.count(".") == 1]
        yield from (f"{words.get('name', 'server')} has {code}" for code in codes)
    yield from (f"level {level}" for level in catalogue["levels"])


def socket_messages():
    for union, incoming in ((commands.Command, True), (updates.Update, False)):
        for message in union.__args__:
            schema = TypeAdapter(message).json_schema()
            name = f"{'command' if incoming else 'update'} {message.model_fields['type'].default}"
            yield from _schema(name, schema, schema.get("$defs", {}), incoming)


def _schema(name, schema, definitions, incoming):
    """Yields a line for each field and value of a JSON schema."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", []) + schema.get("oneOf", []):
        yield from _schema(name, choice, definitions, incoming)
    yield from (f"{name}: may be {value}" for value in schema.get("enum", schema.get("examples", [])))
    if "items" in schema:
        yield from _schema(f"{name}[]", schema["items"], definitions, incoming)
    if incoming and "properties" in schema:
        yield f"{name} requires {sorted(schema.get('required', []))}"
    for field, inner in schema.get("properties", {}).items():
        yield f"{name}.{field}"
        yield from _schema(f"{name}.{field}", inner, definitions, incoming)


def positions_and_facts():
    for path in sorted(RECORDS.glob("*.json")):
        view = load_game(path).view(0)
        name = view.as_dict()["game"]
        yield from (f"{name} position has {key}" for key in _keys(view.as_dict()))
        yield from (f"{name} fact {fact['code']} has {key}" for fact in view.facts for key in fact)


def seeded_games():
    for name, players, options in SETUPS:
        game = new_game(name, players, seed=7, **options)
        yield f"{name} for {players} deals {', '.join(game.events)}"
        playouts = game.random_playouts(20, seed=7)
        yield f"{name} for {players} plays out {playouts.wins} in {playouts.moves} moves"
        bots = [make_bot(("medium", "random")[seat % 2], seed=seat) for seat in range(players)]
        while game.to_move is not None:
            game.apply(bots[game.to_move].choose(game.view(game.to_move)))
        yield f"{name} for {players} ends {game.scores} after {_digest(repr(game.events).encode())}"


def actions_and_tensors():
    for name in GAMES:
        yield from (f"{name} action {number} is {move}" for number, move in enumerate(env(name, 2).moves))
    for name, players, options in SETUPS:
        table, seen = env(name, players, **options), b""
        table.reset(seed=7)
        for step, _ in enumerate(table.agent_iter(60)):
            observed, _, over, *_ = table.last()
            seen += observed["observation"].tobytes() + observed["action_mask"].tobytes()
            legal = observed["action_mask"].nonzero()[0]
            table.step(None if over else legal[step % len(legal)])
        yield f"{name} for {players} has sections {table.sections}"
        yield f"{name} for {players} observes {_digest(seen)}"
        game = pyspiel.load_game(f"reefloch_{name}", {"players": players, **options})
        shapes = game.observation_tensor_shape(), game.information_state_tensor_shape()
        sizes = game.num_distinct_actions(), game.max_chance_outcomes(), game.max_game_length()
        yield f"OpenSpiel's {name} for {players} has tensors {shapes} and sizes {sizes}"


def _digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


PARTS = [
    python_names,
    command_line,
    command_output,
    routes,
    socket_messages,
    positions_and_facts,
    seeded_games,
    actions_and_tensors,
]


def _pin(folder):
    (folder / "surface").mkdir(parents=True)
    for part in PARTS:
        lines = "".join(f"{line}\n" for line in dict.fromkeys(part()))
        (folder / "surface" / f"{part.__name__}.txt").write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    _pin(Path(sys.argv[1]))
