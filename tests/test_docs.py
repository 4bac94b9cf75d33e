"""The docs' examples run, and their lists are complete."""

import json
import re

import pytest
from typer.main import get_command

import reefloch
from reefloch import client, load_game
from reefloch.adapters.pettingzoo import env
from reefloch.cli import app
from reefloch.games import RULESETS
from reefloch.protocol import commands, updates
from tests.support import RECORDS, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
LAB = (ROOT / "docs" / "lab.md").read_text(encoding="utf-8")
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("example", blocks(API + LAB, "python"), ids=lambda example: example.splitlines()[0])
def test_a_python_example_runs(example, served, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example.replace("http://127.0.0.1:8000", served.url), {})


def test_the_json_examples_are_accepted(tmp_path):
    (record,), (hello,) = blocks(API, "json"), blocks(PROTOCOL, "json")
    (tmp_path / "game.json").write_text(record)
    assert load_game(tmp_path / "game.json", manual_chance=True).events == json.loads(record)["events"]
    assert commands.COMMANDS.validate_json(hello).keys


def test_every_fact_and_key_of_a_position_is_documented():
    views = [load_game(path).view(0) for path in RECORDS]
    names = {fact["code"] for view in views for fact in view.facts} | {
        key for view in views for key in view.as_dict()
    }
    assert {name for name in names if f"`{name}`" not in API} == set()


def test_every_route_message_and_field_is_documented(served):
    assert {path for path in served.call("openapi.json")["paths"] if f" {path}`" not in PROTOCOL} == set()
    for message in (*commands.AnyRequest.__args__, *updates.Update.__args__):
        (row,) = re.findall(rf"^\| `{message.model_fields['type'].default}` \|.*", PROTOCOL, re.MULTILINE)
        assert {field for field in message.model_fields if f"`{field}`" not in row} <= {"type", "id"}


def test_a_tensors_sections_are_documented_in_their_order():
    rows = [row.split("|") for row in LAB.partition("| both |")[2].splitlines()]
    documented = re.findall(r"`(\w+)`", " ".join([rows[0][0], *(row[2] for row in rows[1:])]))
    first, second = (list(env(name, 2).sections) for name in RULESETS)
    assert documented == first + second[second.index("scores") + 1 :]


def test_every_command_flag_and_public_name_is_documented():
    manual = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = get_command(app).commands
    flags = [
        flag for each in commands.values() for option in each.params for flag in option.opts if "--" in flag
    ]
    assert [name for name in [*flags, *(f"reefloch {name}" for name in commands)] if name not in manual] == []
    public = [*reefloch.__all__, *client.__all__]
    public += [name for kind in (reefloch.Game, reefloch.View, client.Seat) for name in vars(kind)]
    public += dir(reefloch.make_bot("expert"))
    assert [name for name in public if name[0] != "_" and not re.search(rf"[`.]{name}[`(]", API)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_their_headings(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
