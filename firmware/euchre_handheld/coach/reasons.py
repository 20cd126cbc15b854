"""The coach's reasons in words."""

from euchre.actions import CALL, is_card
from euchre.cards import NONE

from ..graphics.cardface import SUIT_SIGNS, card_name
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.view import View


def _sign(value: int) -> str:
    return card_name(value) if is_card(value) else SUIT_SIGNS[value - CALL]


def worded(language: str, key: str, values: tuple[int | str, ...], name: "Callable[[int], str]" = _sign) -> str:
    """A line for each sentence. `name` writes a card, or CALL + a suit."""
    topic, *sentences = key.split()
    section = {"defend": "pass", "discard": "throw", "draw": "lead"}.get(topic, topic)
    say = Words(language, "coach/" + section, Words(language, "coach/words"))
    words = [name(value) if isinstance(value, int) else value if value.isdigit() else say(value) for value in values]
    return "\n".join([say(sentence) for sentence in sentences]).format(*words)


def reason_text(language: str, view: "View", action: int, instead_of: int = NONE) -> str:
    """Why to take the action. A correction passes the action that was taken as `instead_of`."""
    from euchre.coach import reasons

    return worded(language, *reasons.reason(view, action, instead_of)).replace("\n", " ")
