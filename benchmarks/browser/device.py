"""A Chromium with a profile of its own, as on a player's device."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import BrowserContext, Playwright

from testbed import chromium

PATIENCE_MS = 300_000


@contextmanager
def browser(
    playwright: Playwright, profile: str | None = None, pace: str = "instant"
) -> Iterator[BrowserContext]:
    """Runs Chromium at a phone's size until the block ends. With no profile, it starts afresh."""
    path = chromium.find(playwright)
    if path is None:
        raise SystemExit("this benchmark needs Chromium, which `make test` installs")
    with (
        tempfile.TemporaryDirectory() as empty,
        playwright.chromium.launch_persistent_context(
            profile or empty,
            executable_path=path,
            args=["--no-proxy-server"],
            viewport={"width": 375, "height": 667},
            locale="en-GB",
        ) as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"""localStorage["reefloch.pace"] = '"{pace}"'""")
        yield context
