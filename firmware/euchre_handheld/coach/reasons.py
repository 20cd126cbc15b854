"""The coach's reasons in words."""

from euchre.actions import CALL, is_card

from ..graphics.cardface import card_name
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.coach import Fact


def worded(language: str, topic: str, facts: "list[Fact]", name: "Callable[[int], str]" = card_name) -> str:
    """`name` writes a card."""
    say = Words(language, "coach/" + topic, Words(language, "coach/words", Words(language, "ui/common")))

    def word(value: int | str) -> str:
        if isinstance(value, int):
            return name(value) if is_card(value) else say("suit" + str(value - CALL))
        return say(value) if value and not value.isdigit() else value

    return " ".join([say(fact[0], *map(word, fact[1:])) for fact in facts])
