"""The page's links to a challenge and to a question for Expert. docs/web.md has their form."""

from euchre.cards import JOKER, cards_in, count, mask_of
from euchre.notation import parse, spell
from euchre.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from euchre_handheld.app import App

_NUMBERS = ("seat", "round", "game", "house_rules", "score0", "score1", "score2")
_LONGEST = 2000  # characters of a text that may hold a link


def link_to(app: "App") -> tuple[str, str]:
    """What follows the `#` in a link to what is on the screen, and the result that it shares. Both may be empty."""
    screen: Any = app.screen
    if hasattr(screen, "share") and (shared := screen.share()):
        return f"challenge={shared[0]}", shared[1]
    if hasattr(screen, "offered"):
        return f"challenge={screen.offered()}", ""
    for stop in app.trail[::-1]:
        first: Any = stop.arguments[0] if stop.arguments else None
        if stop.name in ("challenge-table", "challenge-deal"):
            return f"challenge={first.number}", ""
        if stop.name == "answer":
            sides = Rules.numbered(first["game"], 0).sides
            fields = ["".join(map(spell, cards_in(first["hand"]))), spell(first["up"])]
            return "ask=" + "-".join(fields + [str(first[name]) for name in _NUMBERS[: 4 + sides]]), ""
    return "", ""


def link_in(text: str) -> tuple[str, str]:
    """The kind of the first such link in a text, and its value. Both are empty if there is none."""
    for kind in ("challenge", "ask") * (len(text) <= _LONGEST):
        before, found, rest = text.lower().partition(kind + "=")
        if found and before[-1:] in "#?&":
            signs = [sign if sign.isalpha() or sign.isdigit() or sign == "-" else " " for sign in rest]
            return kind, "".join(signs).split(" ")[0]
    return "", ""


def follow(app: "App", kind: str, value: str) -> None:
    """Raises ValueError, and changes nothing, if the link leads nowhere."""
    if kind == "ask":
        question = _question(value)
        app.go("menu")
        app.open("learn")
        for name in ("ask", "ask-seat", "answer"):
            app.open(name, question)
        return
    from euchre_handheld.challenge.results import LAST_NUMBER
    from euchre_handheld.challenge.start import offer_challenge

    if not 0 < int(value) <= LAST_NUMBER:
        raise ValueError("no such challenge")
    app.go("menu")
    app.open("challenge")
    offer_challenge(app, int(value))


def _question(value: str) -> dict[str, int]:
    hand, up, *numbers = value.upper().split("-")
    cards = [parse(hand[at : at + 2]) for at in range(0, len(hand), 2)] + [parse(up)]
    question = {name: int(number) for name, number in zip(_NUMBERS, numbers)}
    rules = Rules.numbered(question.get("game", -1), question.get("house_rules", 0))
    scores = [question.get(name, 0) for name in _NUMBERS[4:]]
    if not (
        len(cards) == count(mask_of(cards)) == 6
        and max(cards) < JOKER + rules.joker
        and len(numbers) == 4 + rules.sides
        and question["seat"] < rules.seats
        and question["round"] < 2
        and max(scores) < max(1, rules.target)
    ):
        raise ValueError("no such position")
    question["hand"], question["up"] = mask_of(cards[:5]), cards[5]
    return question
