"""The docs' examples run, and their lists are complete."""

import json
import re

import pytest

from reefloch import load_game
from reefloch.protocol import commands, updates
from tests.support import RECORDS, ROOT

API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("example", blocks(API, "python"), ids=lambda example: example.splitlines()[0])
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


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
