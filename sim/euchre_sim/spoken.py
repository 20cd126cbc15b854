"""Turns what a screen paints into words that can be said."""

from euchre.cards import JOKER
from euchre_handheld.graphics.canvas import BOLD, Canvas
from euchre_handheld.graphics.cardface import LARGE_PIPS, PIPS, RANKS, STAR, SUIT_SIGNS, card_name
from euchre_handheld.graphics.colours import GOLD
from euchre_handheld.ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_handheld.app import App
    from euchre_handheld.graphics.items import Item

_CARDS = [card_name(card) for card in range(JOKER + 1)]
_ARROW_SIGNS = "▲▼◄►"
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
    for sign, key in zip(_ARROW_SIGNS + card_name(JOKER) + "✓", _ARROWS + ("joker", "ticked")):
        text = text.replace(sign, " " + say(key) + " ")
    text = " ".join(text.split())
    for mark in ".,:?!":
        text = text.replace(" " + mark, mark)
    for mark in ",:?!...":  # a label may end in dots of its own
        text = text.replace(mark + ".", mark)
    return text.replace(".,", ",")


class Listener:
    """A canvas that draws nothing, and keeps the words and the cards that one item paints."""

    plate = Canvas.plate

    def __init__(self, app: "App", item: "Item") -> None:
        canvas = app.scene.canvas
        self.measure, self.lines, self.large, self.jumbo = canvas.measure, canvas.lines, canvas.large, canvas.jumbo
        self.chosen = False  # it has words on gold, which is how every screen shows its cursor
        self._third_font = (app.under[0] if app.under else app.screen).font
        self._words: list[str] = []
        self._rank = ""  # of a card whose suit has yet to be painted
        x, y, width, height, paint, details = item
        paint(self, x, y, width, height, *details)

    def words(self) -> str:
        words, said = self._words, ""
        for at, word in enumerate(words):
            said += (", " if at and word in _CARDS and words[at - 1] in _CARDS else " ") + word
        return said.strip()

    def text(self, text: str, font: int, _x: int, _y: int, _room: int, _align: int, _ink: int, behind: int) -> None:
        self.chosen |= behind == GOLD and bool(text)
        if font > BOLD and self._third_font != "title":
            self._see(text)
        elif text.strip():
            self._words.append(text)

    def _see(self, symbol: str) -> None:
        """A card is its rank and then a pip. The logo's cards are only decoration."""
        suit = (PIPS + LARGE_PIPS).index(symbol) % 4 if symbol in PIPS + LARGE_PIPS else -1
        if self._third_font == "logo":
            return
        if symbol == STAR:
            self._words.append(card_name(JOKER))
        elif symbol in RANKS:
            self._rank = symbol
        elif suit >= 0 and self._rank:
            self._words.append(card_name(6 * suit + RANKS.index(self._rank)))
            self._rank = ""
        elif suit >= 0 and not self._words:
            self._words.append(SUIT_SIGNS[suit])

    def fill(self, *_arguments: object) -> None:
        """Shapes and pictures say nothing."""

    box = picture = fill
