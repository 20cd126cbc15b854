"""The words on the screens, in each language."""

from ..graphics.loops import find
from ..loading import ROOMY
from ..store.assets import read, text_path
from ..store.plain_text import plain


def read_text(language: str, section: str) -> bytes:
    return plain(read(text_path(language, section)))


class Words:
    """One file of `key=text` lines. It is searched as it is: a dict would take three times the room."""

    def __init__(self, language: str, section: str, common: "Words | None" = None) -> None:
        self._lines = read_text(language, section)
        self._common = common
        self._found: dict[str, str] = {}  # only where there is room, and of the common words, which last

    def __call__(self, key: str, *values: object) -> str:
        """The text, with the values in place of its braces."""
        text = self._found.get(key)
        if text is None:
            lines = self._lines
            at: int = find(lines, key)
            if at < 0:
                if not self._common:
                    raise KeyError(key)
                return self._common(key, *values)
            text = lines[at : lines.find(b"\n", at)].decode()
            if ROOMY and not self._common:
                self._found[key] = text
        return text.format(*values) if values else text
