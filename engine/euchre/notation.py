"""The text form of cards and actions: `JH`, `JK`, `pass`, `order alone`, `call S`."""

SUITS = "CDHS"
RANKS = "9TJQKA"

_NAMES = (
    tuple(rank + suit for suit in SUITS for rank in RANKS)
    + ("JK", "pass", "order", "order alone")
    + tuple("call " + suit + alone for alone in ("", " alone") for suit in SUITS)
    + ("defend alone", "redeal", "go under")
)


def spell(action: int) -> str:
    if not 0 <= action < len(_NAMES):
        raise ValueError(f"{action} is not a card or an action")
    return _NAMES[action]


def parse(text: str) -> int:
    if text not in _NAMES:
        raise ValueError(f"{repr(text)} is not a card or an action")
    return _NAMES.index(text)
