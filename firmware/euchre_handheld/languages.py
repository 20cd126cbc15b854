"""The languages, and where their texts are."""

# Settings hold a place in this table, so a new language goes at the end.
LANGUAGES = ("en", "pt")


def path_of(language: int, section: str) -> str:
    """A section is a folder and a name, as in "table/pause". English is in that folder, beside its code."""
    return (f"translations/{LANGUAGES[language]}/{section}" if language else section.replace("/", "/text/")) + ".txt"
