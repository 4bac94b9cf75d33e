"""Drives the system's Firefox and WebKit, which Playwright cannot, as it needs builds of its own.

Each has one tab, and an `evaluate` like Playwright's, so that `player.play` can play in it.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

import psutil
from websockets.sync.client import connect

from tests.support import missing
from tests.support.browser.player import DESKTOP, TIMEOUT_MS

PATIENCE = 2 * TIMEOUT_MS / 1000  # seconds; longer than any script waits
# With no proxy and no names, Firefox reaches nothing but the test's own servers.
FIREFOX_SETTINGS = 'user_pref("network.proxy.type", 0);\nuser_pref("network.dns.disabled", true);\n'
# Scrolls to an element, and returns a point at which it is uppermost, or null if it is covered.
AIM = """([selector, index]) => {
    const target = document.querySelectorAll(selector)[index];
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
    const points = shares.flatMap((x) => shares.map((y) =>
        [Math.round(box.left + x * box.width), Math.round(box.top + y * box.height)]));
    return points.find((point) => target.contains(document.elementFromPoint(...point))) ?? null;
}"""


class Browser:
    """Does what is alike in both browsers. `folder` takes the browser's profile and its log."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        return json.loads(self._run(f"(async () => JSON.stringify((await {call}) ?? null))()"))

    def click(self, selector, index=0):
        """Clicks with the mouse, as soon as the element is not covered."""
        x, y = until(lambda: self.evaluate(AIM, [selector, index]), f"{selector} is covered")
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *presses]
        self._act([{"type": "pointer", "id": "mouse", "actions": moves}])

    def _start(self, program, *arguments, **environment):
        """Starts a program whose home is the folder, and ends it and its children with the test."""
        path = shutil.which(program) or missing(f"{program} is not installed")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        environment = inherited | {"HOME": str(self._folder)} | environment
        log = self._stack.enter_context((self._folder / f"{program}.log").open("w"))
        process = subprocess.Popen([path, *arguments], stdout=log, stderr=log, env=environment)
        self._stack.callback(_end, process)


class Firefox(Browser):
    """Speaks WebDriver BiDi, which Firefox has built in. Debian has no geckodriver."""

    def start(self):
        (self._folder / "user.js").write_text(FIREFOX_SETTINGS)
        self._start("firefox-esr", "--headless", "--profile", self._folder, "--remote-debugging-port", "0")
        note = self._folder / "WebDriverBiDiServer.json"
        port = json.loads(until(lambda: note.exists() and note.read_text(), "Firefox is silent"))["ws_port"]
        address = f"ws://127.0.0.1:{port}/session"
        self._socket = self._stack.enter_context(
            connect(address, proxy=None, max_size=None, ping_interval=None)
        )
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport=DESKTOP)

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def screenshot(self):
        return b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _run(self, script):
        target = {"context": self._tab}
        outcome = self._send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return outcome["result"]["value"]

    def _act(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    """Speaks WebDriver to WebKitGTK, which needs a screen and so gets a virtual one."""

    def start(self):
        self._start("Xvfb", "-displayfd", "1", "-screen", "0", "1400x800x24", "-nolisten", "tcp")
        log = self._folder / "Xvfb.log"
        (display,) = until(lambda: list(filter(str.isdigit, log.read_text().splitlines())), "Xvfb is silent")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._start("WebKitWebDriver", f"--port={self._port}", DISPLAY=f":{display}", no_proxy="*")
        self._session = ""
        until(self._is_listening, "WebKitWebDriver is silent")
        wanted = {"alwaysMatch": {"timeouts": {"script": int(1000 * PATIENCE)}}}
        self._session = "/" + self._send("", capabilities=wanted)["sessionId"]
        self._send("/window/rect", **DESKTOP)

    def goto(self, url):
        self._send("/url", url=url)

    def reload(self):
        self._send("/refresh")

    def screenshot(self):
        return b64decode(self._send("/screenshot", "GET"))

    def _run(self, script):
        return self._send("/execute/sync", script=f"return {script}", args=[])

    def _act(self, actions):
        self._send("/actions", actions=actions)

    def _is_listening(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
            return True
        return False

    def _send(self, path, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        connection.request(method, f"/session{self._session}{path}", json.dumps(body) * (method == "POST"))
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value


@contextmanager
def launched(kind, folder):
    with ExitStack() as stack:
        browser = kind(stack, folder)
        browser.start()
        yield browser


def until(find, complaint):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, complaint
        time.sleep(0.05)
    return found


def _end(process):
    for child in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()
    process.terminate()  # not killed, so that Xvfb frees its display
    process.wait()
