"""Says what is on the screen, for a screen reader.

It knows a menu and the table by their kind, and reads any other screen from what it paints. So a
new screen needs nothing here.
"""

from euchre.actions import is_card
from euchre.cards import JOKER, NONE
from euchre.table import PLAYING
from euchre_handheld.graphics.cardface import SUIT_SIGNS, card_name
from euchre_handheld.table.slots import CHOICES, PANEL, SCORES
from euchre_handheld.ui.menu import FOOTER, HEAD, TITLE_BAR

from .kinds import is_menu, is_pages, is_table
from .spoken import Listener, aloud, phrases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from euchre_handheld.app import App
    from euchre_handheld.table.felt import Felt
    from euchre_handheld.table.play import TableScreen
    from euchre_handheld.ui.menu import Menu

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
        stop = (app.trail[-1], is_pages(screen) and screen.focus)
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
        return [self._say("chosen", listener.words()) for listener in heard if listener.chosen][:1]

    def _other(self) -> "Reading":
        """The title first, the footer last, and the rest in the order that the screen put them."""
        scene = self._app.scene
        placed = [(slot, item) for slot, item in enumerate(scene.items[scene.first :]) if item]
        top = [slot for slot, item in placed if item[1] == 0]
        bottom = [
            slot
            for slot, (_, y, width, height, _, _) in placed
            if y and (width, y + height) == (scene.width, scene.height)
        ]
        heard = self._listen(top + [slot for slot, _ in placed if slot not in top + bottom])
        selected = [] if is_pages(self._app.screen) else self._selected(heard)
        return [listener.words() for listener in heard], selected + self._read(bottom)

    def _menu(self, menu: "Menu") -> "Reading":
        row, sheet = menu.rows[menu.focus], self._app.scene.first
        try:
            title = [menu.say("title")] if sheet else self._read([TITLE_BAR])
        except KeyError:  # a sheet shows no title, and so need not have one
            title = []
        labels = [menu.label(each) or menu.value(each) for each in menu.rows if menu.enabled(each)]
        own = ["Euchre" if menu.font == "logo" else " ".join(title), self._say("choices", ", ".join(labels))]
        own.append(self._say("chosen", menu.label(row) + " " + menu.value(row)))
        # In a title or a row, the joker's sign is a star that has been earned.
        heading, choices, chosen = [text.replace(card_name(JOKER), self._say("star")) for text in own]
        return [heading] + self._read(self._slots_from(HEAD)) + [choices], [chosen] + self._read([FOOTER])

    def _table(self, screen: "TableScreen") -> "Reading":
        """Whatever lies over the felt, such as a note or the calls, is read from what it paints."""
        felt, prompt = screen.felt, screen.prompt
        heard = self._listen([PANEL] + self._slots_from(CHOICES))
        over = [listener.words() for listener in heard]
        selected = self._selected(heard)
        if prompt and is_card(prompt.action()):
            selected = [self._say("chosen", card_name(prompt.action()))]
        over = [words for words in over if not (felt.status and felt.status in words)]
        return self._read([SCORES]) + self._position(felt) + over, selected + [felt.status]

    def _position(self, felt: "Felt") -> list[str]:
        table, names, say = felt.table, felt.names, self._say
        parts = [say("dealer", names[table.dealer])]
        if table.trump != NONE:
            alone = ", " + felt.say("is-alone") if table.alone else ""
            parts.append(say("trump", SUIT_SIGNS[table.trump], names[table.maker] + alone))
        if table.phase != PLAYING or not table.plays:
            parts.append(say("up", card_name(table.up)))
            parts += [name + " " + felt.call_of(seat) for seat, name in enumerate(names) if felt.call_of(seat)]
        else:
            parts.append(say("tricks", ", ".join(f"{name} {table.tricks[seat]}" for seat, name in enumerate(names))))
        plays = [names[seat] + " " + card_name(card) for seat, card in zip(table.players, table.plays)]
        taken = len(plays) // table.active * table.active
        held = [card_name(card) for card in felt.cards]
        for key, shown in (
            ("last", plays[max(0, taken - table.active) : taken]),
            ("table", plays[taken:]),
            ("hand", held),
        ):
            if shown:
                parts.append(say(key, ", ".join(shown)))
        return parts
