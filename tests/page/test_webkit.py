"""What the page's source must keep to for WebKit, which `make test` does not run."""

import re

from reefloch.server.api.page import WEB

PREFIXED = ("user-select", "backdrop-filter", "text-size-adjust", "box-decoration-break", "initial-letter")


def test_a_property_that_safari_knows_only_by_its_prefix_has_it():
    styles = "".join(path.read_text("utf-8") for path in WEB.rglob("*.css"))
    for name in PREFIXED:
        assert styles.count(f" {name}:") == styles.count(f" -webkit-{name}:"), name


def test_no_picture_names_its_sprites_file():
    assert [path.name for path in WEB.rglob("*.js") if ".svg#" in path.read_text("utf-8")] == []


def test_the_sprites_can_share_one_document():
    sprites = "".join(
        path.read_text("utf-8")
        for path in [WEB / "icons.svg", WEB / "avatars.svg", *WEB.glob("games/*/art.svg")]
    )
    ids = re.findall(r' id="(.*?)"', sprites)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(.*?)"', sprites)) <= set(ids)
