"""The words on the screens, in each language."""

from ..drivers.memory import ROOMY
from ..graphics.loops import find
from ..store.assets import read

LANGUAGES = ("en", "pt")
_LARGEST_KEPT = 2000  # bytes; the long texts are read seldom, and at leisure
_kept: dict[tuple[int, str], bytes] = {}


def read_text(language: int, name: str) -> bytes:
    return read(f"text/{LANGUAGES[language]}/{name}.txt")


class Words:
    """One file of `key=text` lines. It is searched as it is: a dict would take three times the room."""

    def __init__(self, language: int, section: str, common: "Words | None" = None) -> None:
        self._lines = _kept.get((language, section)) or read_text(language, section)
        if ROOMY and len(self._lines) <= _LARGEST_KEPT:
            _kept[language, section] = self._lines
        self._common = common

    def __call__(self, key: str, *values: object) -> str:
        """The text, with the values in place of its braces."""
        lines = self._lines
        at: int = find(lines, key)
        if at < 0:
            if not self._common:
                raise KeyError(key)
            return self._common(key, *values)
        text = lines[at : lines.find(b"\n", at)].decode()
        return text.format(*values) if values else text
