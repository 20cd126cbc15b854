"""Reads the art and texts that ship with the firmware."""

FOLDER = __file__[: __file__.rfind("euchre_handheld")] + "euchre_handheld/"
ENGLISH = "en"


def text_path(language: str, section: str) -> str:
    """A section is a folder and a name, as in "table/pause". English is in that folder, beside its code."""
    return (section.replace("/", "/text/") if language == ENGLISH else f"translations/{language}/{section}") + ".txt"


def read(name: str) -> bytes:
    with open(FOLDER + name, "rb") as file:
        return file.read()


def read_into(name: str, buffer: "bytearray | memoryview") -> None:
    with open(FOLDER + name, "rb") as file:
        file.readinto(buffer)
