"""Turns what a screen paints into words that can be said."""

from euchre.cards import JOKER
from euchre_handheld.graphics.canvas import BOLD
from euchre_handheld.graphics.cardface import DISC, PIPS, STAR, SUIT_SIGNS, card_name
from euchre_handheld.graphics.colours import GOLD
from euchre_handheld.ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre_handheld.app import App
    from euchre_handheld.graphics.items import Item

_CARDS = [card_name(card) for card in range(JOKER + 1)]
_RANK_SIGNS, _ARROW_SIGNS = "9TJQKA", "▲▼◄►"
# Keys of phrases
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = ("nine", "ten", "jack", "queen", "king", "ace")
_ARROWS = ("arrow-up", "arrow-down", "arrow-left", "arrow-right")


def phrases(language: str) -> Words:
    return Words(language, "web/narrator")


def aloud(text: str, language: str) -> str:
    """With names for the cards, suits and arrows."""
    say = phrases(language)
    for suit, sign in enumerate(SUIT_SIGNS):
        if sign in text:
            for rank, key in enumerate(_RANKS):
                text = text.replace(card_name(6 * suit + rank), " " + say("card", say(key), sign))
            text = text.replace(sign, " " + say(_SUITS[suit]) + " ")
    for sign, key in zip(_ARROW_SIGNS + card_name(JOKER), _ARROWS + ("joker",)):
        text = text.replace(sign, " " + say(key) + " ")
    text = " ".join(text.split())
    for mark in ".,:?!":
        text = text.replace(" " + mark, mark)
    for mark in ",:?!...":  # a label may end in dots of its own
        text = text.replace(mark + ".", mark)
    return text.replace(".,", ",")


class Listener:
    """A canvas that draws nothing, and keeps the words and the cards that one item paints."""

    def __init__(self, app: "App", item: "Item") -> None:
        self.measure = app.scene.canvas.measure
        self.chosen = False  # it has words on gold, which is how every screen shows its cursor
        self._third_font = (app.under[0] if app.under else app.screen).font
        self._words: list[str] = []
        self._symbol, self._line = "", (-1, 0, "")  # the last of each to be painted
        x, y, width, height, paint, details = item
        paint(self, x, y, width, height, *details)

    def words(self) -> str:
        words, said = self._words, ""
        for at, word in enumerate(words):
            if word not in SUIT_SIGNS or len(words) == 1:  # a pip that stands by itself among words is a picture
                said += (", " if at and word in _CARDS and words[at - 1] in _CARDS else " ") + word
        return said.strip()

    def text(self, text: str, font: int, x: int, y: int, room: int, _align: int, _ink: int, behind: int) -> None:
        before, self._symbol = self._symbol, ""
        if font > BOLD and self._third_font != "title":
            self._symbol = text
            self._see(before, text)
        elif text.strip() and text not in _ARROW_SIGNS and before != DISC:
            last_x, last_y, last = self._line
            if x == last_x and y > last_y and self.measure(last + " " + text.split()[0], font) <= room:
                self._words.append(".")  # the line above was not wrapped, so it ended there
            self._words.append(text)
            self._line = (x, y, text)
            self.chosen |= behind == GOLD

    def _see(self, before: str, symbol: str) -> None:
        """A card's corner is its rank and then its pip. The logo's cards are only decoration."""
        if self._third_font == "logo":
            return
        if symbol == STAR:
            self._words.append(card_name(JOKER))
        elif len(before) == len(symbol) == 1 and before in _RANK_SIGNS and symbol in PIPS:
            self._words.append(card_name(6 * PIPS.index(symbol) + _RANK_SIGNS.index(before)))

    def __getattr__(self, _name: str) -> "Callable[..., None]":
        """Shapes and pictures say nothing."""
        return lambda *_arguments: None
