"""The page's files."""

import hashlib
import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "web"


def route() -> Route:
    """A route, not a mount: a mount would be handed stray sockets too."""
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which modules refuse
    return Route("/{path:path}", GZipMiddleware(StaticFiles(directory=WEB, html=True)), methods=["GET"])


def build() -> str:
    """Tells an open tab that the server has been upgraded."""
    digest = hashlib.sha256()
    for path in sorted({*WEB.rglob("*.*"), *PACKAGE.rglob("locales/*.json")}):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
