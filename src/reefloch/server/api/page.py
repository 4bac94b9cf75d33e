"""Serves the page's files."""

import hashlib
import mimetypes
from pathlib import Path

from starlette.routing import Route
from starlette.staticfiles import StaticFiles

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "web"
# Python would ask the system, and Windows' registry can name a wrong type, which browsers then refuse.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def route() -> Route:
    """Returns the route for the files. A mount would be handed stray WebSockets too."""
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return Route("/{path:path}", StaticFiles(directory=WEB, html=True), methods=["GET"])


def build() -> str:
    """Returns a digest of the page and its words, by which an open tab notices an upgrade."""
    digest = hashlib.sha256()
    for path in sorted({*WEB.rglob("*.*"), *PACKAGE.rglob("locales/*.json")}):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
