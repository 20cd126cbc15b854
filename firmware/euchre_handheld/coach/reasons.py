"""The coach's reasons in words."""

from euchre.actions import CALL, is_card

from ..graphics.cardface import card_name
from ..graphics.loops import find
from ..store.assets import FOLDER, text_path
from ..store.plain_text import plain
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.coach import Fact

_PIECE_BYTES = 256


def text_of(language: str, topic: str, key: str) -> str:
    """Empty if the topic has none. Its file is read in pieces, since a heap that is broken up has no room for it."""
    rest, piece = b"", bytearray(_PIECE_BYTES)
    with open(FOLDER + text_path(language, "coach/" + topic), "rb") as file:
        while True:
            size = file.readinto(piece)
            lines, _, rest = (rest + (piece[:size] if size else b"\n")).rpartition(b"\n")
            lines = plain(lines + b"\n")
            at: int = find(lines, key)
            if at >= 0:
                return lines[at : lines.find(b"\n", at)].decode()
            if not size:
                return ""


def worded(language: str, topic: str, facts: "list[Fact]", name: "Callable[[int], str]" = card_name) -> str:
    """`name` writes a card."""
    texts = [text_of(language, topic, fact[0]) for fact in facts]
    if "" in texts:
        raise KeyError(facts[texts.index("")][0])
    say = Words(language, "coach/words", Words(language, "ui/common"))

    def word(value: int | str) -> str:
        if isinstance(value, int):
            return name(value) if is_card(value) else say("suit" + str(value - CALL))
        return say(value) if value and not value.isdigit() else value

    return " ".join([text.format(*map(word, fact[1:])) for text, fact in zip(texts, facts)])
