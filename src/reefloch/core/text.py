"""Reads users' text forgivingly, and shows it safely."""

import reprlib
import stringprep
import unicodedata

# Control characters steer terminals, lone surrogates cannot be encoded, and the rest break or reorder lines.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

# Cyrillic and Greek letters that are drawn as Latin ones are, in one case or the other. The standard
# library has no table of these.
_LOOKALIKES = str.maketrans(
    "авекмнорстухіјѕһԁԛԝӏαβεζηικμνορτυχ",
    "abekmhopctyxijshdqwlabezhikmnoptyx",
)
MOST_STACKED_MARKS = 4  # on one letter; no script needs more, and more would cover the lines around it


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


def skeleton(text: str) -> str:
    """Returns what is left of text to the eye, so that two names that look the same compare equal."""
    return tidy("".join(map(_as_seen, text))).translate(_LOOKALIKES)


def _as_seen(character: str) -> str:
    """Returns nothing for an invisible character, and a space for one that only takes up room."""
    name = unicodedata.name(character, "")
    if unicodedata.category(character) == "Cf" or stringprep.in_table_b1(character) or "SELECTOR" in name:
        return ""
    return " " if name.endswith(("FILLER", "BLANK")) else character


def is_legible(text: str) -> bool:
    """Whether text shows as something, and stays within its line."""
    kinds = "".join(unicodedata.category(character)[0] for character in skeleton(text))
    return bool(kinds.strip("CMZ")) and "M" * (MOST_STACKED_MARKS + 1) not in kinds


def is_unsafe(character: str) -> bool:
    return unicodedata.category(character) in _UNSAFE_CATEGORIES or character in _DIRECTION_OVERRIDES


def printable(text: str) -> str:
    """Replaces each character that could steer a terminal or reorder a line."""
    return "".join("\ufffd" if is_unsafe(character) else character for character in text)


def quoted(value: object) -> str:
    """Returns any value's repr, cut short enough for a one-line message."""
    return _BRIEF.repr(value)
