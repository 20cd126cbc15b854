"""Reads the art and texts that ship with the firmware."""

_FOLDER = __file__[: __file__.rfind("euchre_handheld")] + "euchre_handheld/"


def read(name: str) -> bytes:
    with open(_FOLDER + name, "rb") as file:
        return file.read()


def read_into(name: str, buffer: "bytearray | memoryview") -> None:
    with open(_FOLDER + name, "rb") as file:
        file.readinto(buffer)
