"""Says what is on the screen, for a screen reader.

It knows a menu and the table by their kind, and reads any other screen from what it paints. So a
new screen needs nothing here.
"""

from euchre.actions import is_card
from euchre.cards import LEFT_BOWER, NONE, RIGHT_BOWER, power
from euchre.table import Table
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.table.slots import BIDS, SCORES, TARGET, TRICK, TRUMP, UP_NOTE, WORDS
from euchre_handheld.ui import deeds
from euchre_handheld.ui.bars import TITLE_BAR
from euchre_handheld.ui.sheet import CAPTION, ROWS
from euchre_handheld.ui.texts import Words

from .kinds import is_menu, is_table
from .spoken import Listener, aloud, phrases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from euchre_handheld.app import App
    from euchre_handheld.table.felt import Felt
    from euchre_handheld.table.play import TableScreen
    from euchre_handheld.ui.sheet import Sheet

    Reading = tuple[list[str], list[str]]  # the sentences of the screen, and those of its cursor


class Narrator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._stop: object = None
        self._sentences: list[str] = []
        self._cursor: object = None

    def news(self) -> str:
        """All of a screen that is new. After that, the sentences that have changed, and the cursor."""
        app, screen = self._app, self._app.screen
        if is_table(screen):
            sentences, cursor = self._table(screen)
        else:
            sentences, cursor = self._menu(screen) if is_menu(screen) else self._other()
        if app.scene.toast:
            cursor = [Listener(app, app.scene.toast).words()]
        stop = (app.trail[-1], getattr(screen, "page", 0))
        said = [sentence for sentence in sentences if stop != self._stop or sentence not in self._sentences]
        if said or (cursor, screen.focus) != self._cursor:
            said += cursor
        self._stop, self._sentences, self._cursor = stop, sentences, (cursor, screen.focus)
        return aloud(". ".join(sentence for sentence in said if sentence), app.settings.language)

    def _say(self, key: str, *values: object) -> str:
        return phrases(self._app.settings.language)(key, *values)

    def _slots_from(self, slot: int) -> list[int]:
        scene = self._app.scene
        return list(range(slot, len(scene.items) - scene.first))

    def _listen(self, slots: "Iterable[int]") -> list[Listener]:
        scene = self._app.scene
        return [Listener(self._app, item) for item in (scene.items[scene.first + slot] for slot in slots) if item]

    def _read(self, slots: "Iterable[int]") -> list[str]:
        return [listener.words() for listener in self._listen(slots)]

    def _selected(self, heard: list[Listener]) -> list[str]:
        chosen = [" ".join(each.on_gold).strip() or self._say("blank") for each in heard if each.on_gold]
        return [self._say("chosen", self._label(words)) for words in chosen[:1]]

    def _label(self, words: str) -> str:
        """The arrows on the buttons that turn a page are no keys, so they are not called left and right."""
        return {"◄": self._say("earlier"), "►": self._say("later")}.get(words) or words.rstrip(" .►")

    def _other(self) -> "Reading":
        """In the order that the screen put them."""
        heard = self._listen(self._slots_from(0))
        return [listener.words() for listener in heard], self._selected(heard)

    def _menu(self, menu: "Sheet") -> "Reading":
        last = ROWS + len(menu.choices)
        heading = self._read([TITLE_BAR]) or [menu.say("title")]
        shown = self._listen(range(ROWS, last))
        choices = self._say("choices", ", ".join(self._label(listener.words()) for listener in shown))
        caption = [words for words in self._read([CAPTION]) if words not in heading]
        return heading + self._read(self._slots_from(last)) + [choices] * bool(shown), self._selected(shown) + caption

    def _table(self, screen: "TableScreen") -> "Reading":
        """The corners, the words and the buttons are read from what they paint."""
        felt, prompt = screen.felt, screen.prompt
        buttons = self._listen(range(BIDS, BIDS + 7))
        selected = self._selected(buttons)
        if prompt and is_card(prompt.action()) and (prompt.marked or not self._app.tapping):
            selected = [self._say("chosen", self._card(felt, prompt.action()))]
        choices = [self._say("choices", ", ".join(button.words() for button in buttons))] * bool(buttons)
        legal = prompt.view.legal if prompt and prompt.view and is_card(prompt.view.legal[0]) else felt.cards
        position = self._read([SCORES, TARGET, UP_NOTE]) + self._bidding(felt) + self._read([TRUMP]) + self._play(felt)
        held = [
            self._card(felt, card) if card in legal else self._say("grey", self._card(felt, card))
            for card in felt.cards
        ]
        return position + [self._say("hand", "; ".join(held))] * bool(held) + choices, self._read([WORDS]) + selected

    def _card(self, felt: "Felt", card: int) -> str:
        trump = felt.trump() if felt.proposed == NONE else felt.proposed
        strength = 0 if trump == NONE else power(card, trump)
        name = card_name(card)
        return self._say("bower" + str(strength - LEFT_BOWER), name) if LEFT_BOWER <= strength <= RIGHT_BOWER else name

    def _bidding(self, felt: "Felt") -> list[str]:
        """A sentence for each round, since a seat may pass twice."""
        table, say = felt.table, Words(self._app.settings.language, deeds.SECTION)
        if table.plays:
            return []
        replay, rounds = Table(table.rules, table.dealer, table.up), ["", ""]
        for bid in table.bids:
            rounds[replay.round - 1] += " " + deeds.deed(say, replay, felt.names[replay.turn], bid)
            replay.advance(bid)
        if table.went_under != NONE:
            rounds.insert(0, say("went-under", felt.names[table.went_under]))
        return [self._say("up", card_name(table.up))] * felt.up_card_lies() + rounds

    def _play(self, felt: "Felt") -> list[str]:
        table, names, say = felt.table, felt.names, self._say
        parts = [say("seats", ", ".join(names))]
        parts += [say("out", name) for seat, name in enumerate(names) if table.sits_out(seat)]
        if any(table.tricks):
            parts.append(say("tricks", ", ".join(f"{name} {table.tricks[seat]}" for seat, name in enumerate(names))))
        plays = [names[seat] + " " + self._card(felt, card) for seat, card in zip(table.players, table.plays)]
        if self._listen(range(TRICK, TRICK + 4)):  # which a finished trick may still lie in
            at = table.plays.index(table.best)
            plays[at] = say("winning", plays[at])
        taken = len(plays) // table.active * table.active
        for key, shown in (("last", plays[max(0, taken - table.active) : taken]), ("table", plays[taken:])):
            if shown:
                parts.append(say(key, "; ".join(shown)))
        return parts
