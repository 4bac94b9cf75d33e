"""Reads users' text forgivingly, and shows it safely."""

import reprlib
import unicodedata

# Control characters steer terminals, lone surrogates cannot be encoded, and the rest break or reorder lines.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python declines to print thousands of digits, and its versions differ in what reprlib does then.
        return "a huge number" if x.bit_length() > 2000 else super().repr_int(x, level)


_BRIEF = _Brief()
_BRIEF.maxstring = _BRIEF.maxother = 40
_BRIEF.maxlevel = 1


def tidy(text: str) -> str:
    """Normalizes text for comparison, so that letter case, width and extra spaces don't matter."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def is_unsafe(character: str) -> bool:
    return unicodedata.category(character) in _UNSAFE_CATEGORIES or character in _DIRECTION_OVERRIDES


def printable(text: str) -> str:
    """Replaces each character that could steer a terminal or reorder a line."""
    return "".join("\ufffd" if is_unsafe(character) else character for character in text)


def quoted(value: object) -> str:
    """Returns any value's repr, cut short enough for a one-line message."""
    return _BRIEF.repr(value)
