"""Finds a Chromium for tests and benchmarks. Run as a module, it installs one where it can."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

# The headless shell comes first: it builds no window around each page, so the tests finish sooner.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
HOW = (
    "No Chromium was found, so the browser tests are skipped. Install it with your package manager"
    " (such as `sudo apt install chromium`), or set CHROMIUM to the path of Chrome or Chromium."
)


def find(playwright: Playwright) -> str | None:
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def installers() -> Iterator[list[str]]:
    if sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"]
    yield [sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"]


def main() -> None:
    with sync_playwright() as playwright:
        for command in installers():
            if find(playwright):
                return
            print("Installing Chromium for the browser tests.", flush=True)
            subprocess.run(command, check=False)
        if not find(playwright):
            print(HOW)


if __name__ == "__main__":
    main()
