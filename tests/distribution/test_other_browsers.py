"""A game of each in Firefox and WebKit, from a server and from the static site that `make site` wrote.

Each test leaves screenshots in its temporary folder.
"""

import random

import pytest

from testbed.server import ServerProcess
from testbed.site import FileHost
from tests.support.browser.others import Firefox, WebKit, launched
from tests.support.browser.player import RESULT, UNHURRIED_TAPS, by_script, play, wait_for
from tests.support.site import assert_same_as_on_cpython

REAL_CLICKS = 8  # the rest come from a script, which is quicker
WATCH = f"""() => {{
    localStorage["reefloch.pace"] = '"instant"';
    {UNHURRIED_TAPS}
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", ({{reason}}) => errors.push(String(reason?.code ?? reason)));
    console.error = (error) => errors.push(String(error));
}}"""
MISSING_PICTURES = """() => [...document.querySelectorAll("#app use")]
    .filter((use) => use.checkVisibility() && !use.getBBox().width)
    .map((use) => use.getAttribute("href"))"""
INTRODUCE = """() => {
    const name = document.querySelector(".newcomer input");
    if (name) Object.assign(name, {value: "Ann"}).dispatchEvent(new Event("input"));
}"""
PLAY_TO_TWO_POINTS = """() => {
    const target = [...document.querySelectorAll("label")].find((it) => it.textContent === "Points to win");
    target.control.value = "2";
    target.control.dispatchEvent(new Event("change"));
}"""
ENTRY = "() => Number(document.querySelector('.play').dataset.after)"


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def browser(request, tmp_path_factory):
    with launched(request.param, tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--bot-pause", "0") as server:
        yield server
    assert server.complaints() == []


@pytest.fixture
def static():
    with FileHost() as host:
        yield host


def by_mouse(browser, target, index):
    browser.click(target, index)


def start(browser, game):
    link, submit = f"a[href='#new={game}']", "form > .big"
    wait_for(browser, link)
    by_script(browser, link, 0)  # the list of earlier games may arrive above it, and move it from the mouse
    wait_for(browser, submit)
    browser.click(".segments button")  # the fewest players
    if game == "snorkeling":
        browser.evaluate(PLAY_TO_TWO_POINTS)
    browser.evaluate(INTRODUCE)  # a browser is asked once at each address
    browser.click(submit)
    wait_for(browser, ".stage")


def test_the_compiled_engine_plays_and_reviews_as_on_cpython(browser, static):
    browser.goto(static.url)
    wait_for(browser, ".readiness.ready")
    assert_same_as_on_cpython(browser)


@pytest.mark.parametrize("game", ["snorkeling", "lochness"])
@pytest.mark.parametrize("host", ["served", "static"])
def test_a_game_is_played_from_the_home_page_through_a_reload_to_its_result(
    request, browser, host, game, tmp_path
):
    rng = random.Random(1)
    server = request.getfixturevalue(host)
    browser.goto(server.url)
    try:
        browser.evaluate(WATCH)
        if host == "static":
            wait_for(browser, ".readiness.ready")
            server.stop()  # the page has said that it needs no network any more
        start(browser, game)
        play([browser], rng, taps=REAL_CLICKS, act=by_mouse)
        wait_for(browser, f".prompt.yours, .recap, {RESULT}")
        assert browser.evaluate(MISSING_PICTURES) == browser.evaluate("() => errors") == []
        entry = browser.evaluate(ENTRY)
        (tmp_path / "middle.png").write_bytes(browser.screenshot())

        browser.reload()
        browser.evaluate(WATCH)
        wait_for(browser, ".play[data-after]")
        assert browser.evaluate(ENTRY) >= entry
        play([browser], rng, act=by_script)
        wait_for(browser, RESULT)
        assert browser.evaluate("() => errors") == []
    finally:
        (tmp_path / "last.png").write_bytes(browser.screenshot())
