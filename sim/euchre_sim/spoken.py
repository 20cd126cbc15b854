"""Turns what a screen paints into words that can be said."""

from euchre.cards import JOKER
from euchre.coach.scores import NOBODY, percent
from euchre_handheld.graphics.canvas import BOLD, Canvas
from euchre_handheld.graphics.cardface import LARGE_PIPS, PIPS, RANKS, STAR, SUIT_SIGNS, card_name
from euchre_handheld.graphics.colours import GOLD, SHADE, SKY
from euchre_handheld.ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_handheld.app import App
    from euchre_handheld.graphics.items import Item

_CARDS = [card_name(card) for card in range(JOKER + 1)]
_ARROW_SIGNS = "▲▼◄►"
_LEAST_CHANCE = 15  # of those in a bar that are said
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
    for mark in ".,:;?!":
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
        self.on_gold: list[str] = []  # which is how every screen shows its cursor
        self._language = app.settings.language
        self._remarks: dict[int, str] = {}  # the key of a phrase for a card's look, by its place in the words
        self._ringed = False
        self._third_font = (app.under[0] if app.under else app.screen).font
        self._words: list[str] = []
        self._rank = ""  # of a card whose suit has yet to be painted
        x, y, width, height, paint, details = item
        paint(self, x, y, width, height, *details)
        if paint.__name__ == "_paint_plot":
            self._words[-1] += ". " + phrases(self._language)("ratings", ", ".join(map(str, details[0])))  # type: ignore[call-overload]
        elif paint.__name__ == "_paint_bar":
            self._hear_odds(*details[:3])  # type: ignore[arg-type]
        elif paint.__name__ == "_paint_legend":  # each bar has said what its parts mean
            self._words = []

    def _hear_odds(self, name: str, price: str, chances: list[int]) -> None:
        say, parts = phrases(self._language), []
        for outcome, chance in enumerate(chances):
            if chance >= _LEAST_CHANCE:
                key = "outcome-" + ("ours" if outcome < NOBODY else "theirs" if outcome > NOBODY else "none")
                points = abs(outcome - NOBODY)
                parts.append(say(key, points if points < NOBODY else say("outcome-most"), percent(chance)))
        self._words = [f"{name}, {price}: " + "; ".join(parts)]

    def words(self) -> str:
        said, cards = "", 0
        for at, word in enumerate(self._words):
            said += ", " if cards and word in _CARDS else " "
            said += phrases(self._language)(self._remarks[at], word) if at in self._remarks else word
            cards += word in _CARDS
        return said.strip()

    def text(self, text: str, font: int, _x: int, _y: int, _room: int, _align: int, _ink: int, behind: int) -> None:
        if text and behind == GOLD:
            self.on_gold.append(text)
        if font == BOLD and behind in (SHADE, SKY) and text in _CARDS:
            self._remarks[len(self._words)] = "played" if behind == SHADE else "in-trick"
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
            self._add_card(JOKER)
        elif symbol in RANKS:
            self._rank = symbol
        elif suit >= 0 and self._rank:
            self._add_card(6 * suit + RANKS.index(self._rank))
            self._rank = ""
        elif suit >= 0 and not self._words:
            self._words.append(SUIT_SIGNS[suit])

    def _add_card(self, card: int) -> None:
        if self._ringed:
            self._remarks[len(self._words)], self._ringed = "winning", False
        self._words.append(card_name(card))

    def box(self, _x: int, _y: int, _width: int, _height: int, colour: int, _behind: int) -> None:
        """The card that is winning has a blue rim."""
        self._ringed |= colour == SKY

    def fill(self, *_arguments: object) -> None:
        """Other shapes and pictures say nothing."""

    picture = fill
