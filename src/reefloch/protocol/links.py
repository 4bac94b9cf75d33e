"""Invitations and private links. Their secrets follow the #, which browsers never send to a server."""

from dataclasses import dataclass
from urllib.parse import parse_qs

from reefloch.core.text import quoted


@dataclass(frozen=True)
class Link:
    """A table's invitation or, with a key, a seat's private link."""

    address: str  # ends with a slash
    table: str
    key: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Link":
        address, _, fragment = text.strip().partition("#")
        fields = {name: values[0] for name, values in parse_qs(fragment).items()}
        if not address.startswith(("http://", "https://")) or "t" not in fields:
            raise ValueError(f"{quoted(address)} is not a link to a table")
        return cls(with_slash(address), fields["t"], fields.get("key"))

    @property
    def socket(self) -> str:
        return f"ws{self.address.removeprefix('http')}api/tables/{self.table}/socket"

    def __str__(self) -> str:
        return f"{self.address}#t={self.table}" + (f"&key={self.key}" if self.key else "")


def with_slash(address: str) -> str:
    return address.rstrip("/") + "/"
