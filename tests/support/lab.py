import json

BOT = "bot.py:Bot"


def write_bot(folder, body, imports=""):
    folder.mkdir(exist_ok=True)
    head = f"import os, random, re\n{imports}\n\nclass Bot:\n    def choose(self, view):"
    (folder / "bot.py").write_text(f"{head}\n        {body}\n")


def figures(result):
    """The arena's JSON, without the times."""
    assert result.returncode == 0, result.stderr
    found = json.loads(result.stdout)
    for bot in found["bots"]:
        assert bot.pop("seconds_per_move") > 0
    return found
