"""The art and texts that ship with the firmware."""

_FOLDER = __file__[: __file__.rfind("assets")]
LANGUAGES = ("en", "pt")


def read(name: str) -> bytes:
    with open(_FOLDER + name, "rb") as file:
        return file.read()


class Words:
    """One file of `key=text` lines. It is searched as it is: a dict would take three times the room."""

    def __init__(self, language: int, section: str, common: "Words | None" = None) -> None:
        self._lines = b"\n" + read("text/" + LANGUAGES[language] + "/" + section + ".txt")
        self._common = common

    def __call__(self, key: str, *values: object) -> str:
        """The text, with the values in place of its braces."""
        lines, wanted = self._lines, ("\n" + key + "=").encode()
        at = lines.find(wanted)
        if at < 0:
            if not self._common:
                raise KeyError(key)
            return self._common(key, *values)
        at += len(wanted)
        text = lines[at : lines.find(b"\n", at)].decode()
        return text.format(*values) if values else text
