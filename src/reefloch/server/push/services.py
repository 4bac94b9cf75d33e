"""The push services to which a server may send. A browser names the address, so it cannot be trusted."""

import re

from reefloch.core.errors import InvalidOptions
from reefloch.core.text import quoted


def endpoint_pattern(services: str) -> re.Pattern[str]:
    """Returns a pattern for the addresses at these origins, which have commas between them.

    An origin's host may start with `*.`, for any of its subdomains.
    """
    origins = [part.strip().lower().removesuffix("/") for part in services.split(",")]
    for origin in origins:
        if not re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:\d+)?", origin):
            raise InvalidOptions(
                f"--push-services must look like https://*.example.org, not {quoted(origin)}"
            )
    choices = (re.escape(origin).replace(r"\*", "[a-z0-9.-]+") for origin in origins)
    return re.compile(f"(?:{'|'.join(choices)})/")
