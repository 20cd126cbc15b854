"""Says what is on the screen, for a screen reader."""

from euchre.actions import PASS
from euchre.cards import JOKER, NONE
from euchre.table import PLAYING
from euchre_handheld.graphics.canvas import BOLD
from euchre_handheld.graphics.cardface import SUIT_SIGNS
from euchre_handheld.table.bid_prompt import BidPrompt
from euchre_handheld.table.card_prompt import CardPrompt
from euchre_handheld.table.felt import NOTE, SCORES
from euchre_handheld.table.names import bid_text
from euchre_handheld.table.offers import CLAIM, HINT
from euchre_handheld.table.play import TableScreen
from euchre_handheld.ui.menu import FOOTER, HEAD, TITLE_BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from euchre_handheld.app import App

# In English and in Portuguese.
_SUITS = (("clubs", "diamonds", "hearts", "spades"), ("paus", "ouros", "copas", "espadas"))
_RANKS = (("nine", "ten", "jack", "queen", "king", "ace"), ("nove", "dez", "valete", "dama", "rei", "ás"))
_ARROWS = (("up", "down", "left", "right"), ("cima", "baixo", "esquerda", "direita"))
_PHRASES = {
    "card": ("{} of {}", "{} de {}"),
    "joker": ("joker", "curinga"),
    "dealer": ("Dealer: {}", "Carteador: {}"),
    "up": ("Up card: {}", "Carta virada: {}"),
    "trump": ("Trump: {}, by {}", "Trunfo: {}, por {}"),
    "tricks": ("Tricks: {}", "Vazas: {}"),
    "last": ("Last trick: {}", "Última vaza: {}"),
    "table": ("On the table: {}", "Na mesa: {}"),
    "hand": ("Your hand: {}", "Sua mão: {}"),
    "chosen": ("Selected: {}", "Seleção: {}"),
}


class _Listener:
    """A canvas that keeps the words and draws nothing."""

    def __init__(self, third_font: str) -> None:
        self.words: list[str] = []
        self._all_are_words = third_font == "title"  # the others hold pips and pictures

    def text(self, text: str, font: int, *_place: int) -> None:
        if font <= BOLD or self._all_are_words:
            self.words.append(text)

    def measure(self, *_arguments: object) -> int:
        return 0

    fill = box = picture = measure


class Narrator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._context = self._cursor = ""

    def news(self) -> str:
        """What has changed since it was last asked: everything, or just the cursor."""
        screen = self._app.screen
        context, cursor = self._table(screen) if isinstance(screen, TableScreen) else self._other()
        said = context + ". " + cursor if context != self._context else cursor if cursor != self._cursor else ""
        self._context, self._cursor = context, cursor
        language = self._app.settings.language
        for sign, name in zip(SUIT_SIGNS + "▲▼◄►", _SUITS[language] + _ARROWS[language]):
            said = said.replace(sign, " " + name + " ")
        return (
            " ".join(said.replace("✩", self._say("joker")).split())
            .replace(" .", ".")
            .replace(" ,", ",")
            .replace("..", ".")
        )

    def _say(self, key: str, *values: object) -> str:
        return _PHRASES[key][self._app.settings.language].format(*values)

    def _card(self, card: int) -> str:
        language = self._app.settings.language
        return (
            self._say("joker")
            if card == JOKER
            else self._say("card", _RANKS[language][card % 6], _SUITS[language][card // 6])
        )

    def _read(self, slots: "Iterable[int]") -> str:
        sentences = []
        for slot in slots:
            if item := self._app.scene.items[self._app.scene.first + slot]:
                listener = _Listener(self._app.screen.font)
                x, y, width, height, paint, details = item
                paint(listener, x, y, width, height, *details)
                sentences.append(" ".join(listener.words).strip())
        return ". ".join(sentence for sentence in sentences if sentence)

    def _other(self) -> tuple[str, str]:
        screen, slots = self._app.screen, len(self._app.scene.items) - self._app.scene.first
        if not hasattr(screen, "rows"):
            focused = self._read([screen.focus]) if self._app.trail[-1].name == "code" else ""
            return self._read(range(slots)), focused and self._say("chosen", focused)
        row = screen.rows[screen.focus]
        cursor = screen.label(row) + " " + screen.value(row)  # type: ignore[attr-defined]
        heading = screen.say("title") if self._app.under else self._read([TITLE_BAR] + list(range(HEAD, slots)))
        return heading or "Euchre", cursor + ". " + self._read([FOOTER])

    def _table(self, screen: TableScreen) -> tuple[str, str]:
        felt, prompt, say = screen.felt, screen.prompt, self._say
        table, names = felt.table, felt.names
        parts = [self._read([SCORES]), say("dealer", names[table.dealer])]
        if table.trump != NONE:
            parts.append(say("trump", SUIT_SIGNS[table.trump], names[table.maker]))
        if table.phase != PLAYING or not table.plays:
            parts.append(say("up", self._card(table.up)))
            parts += [name + " " + felt.call_of(seat) for seat, name in enumerate(names) if felt.call_of(seat)]
        else:
            parts.append(say("tricks", ", ".join(f"{name} {table.tricks[seat]}" for seat, name in enumerate(names))))
        plays = [names[seat] + " " + self._card(card) for seat, card in zip(table.players, table.plays)]
        taken = len(plays) // table.active * table.active
        for key, shown in (("last", plays[max(0, taken - table.active) : taken]), ("table", plays[taken:])):
            if shown:
                parts.append(say(key, ", ".join(shown)))
        parts.append(say("hand", ", ".join(self._card(card) for card in felt.cards)))
        if not isinstance(prompt, (BidPrompt, CardPrompt)):
            return ". ".join(parts), self._read([NOTE + 1]) + " " + felt.status
        action = prompt.action()
        chosen = (
            felt.say("claim-tap" if action == CLAIM else "hint-tap")
            if action in (CLAIM, HINT)
            else self._card(action)
            if action < PASS
            else bid_text(felt.say, table, table.turn, action)
        )
        return ". ".join(parts), say("chosen", chosen) + ". " + felt.status
