"""The languages that this copy of the game has."""

from euchre_handheld.languages import installed

LANGUAGES = installed()
WEB = "web"  # the folder of the texts that only a browser shows or says, so that no font or board needs them


def plainly(typed: str) -> str:
    """In lower case, with a hyphen between words."""
    return "-".join(typed.casefold().replace("_", " ").split())


def language_called(typed: str) -> str | None:
    """The code of the language that has this code, however it was typed."""
    return next((code for code in LANGUAGES if plainly(code) == plainly(typed)), None)
