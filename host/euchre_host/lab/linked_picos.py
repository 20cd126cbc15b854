"""Two emulated Picos on a cable play a game, and each must show the pixels of a simulated twin."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from euchre_sim.aiming import keys_to_row
from euchre_sim.autoplay import next_key
from euchre_sim.desktop.picture import save_png
from euchre_sim.line import unplug
from euchre_sim.linked import Linked, pair

from ..errors import UserError
from .checkout import BUILD
from .emulator import EmulatedPico, flash_with
from .lockstep import twin_of

INVITER, GUEST = 0, 1
_SLICE_MS = 10  # the end whose key was pressed runs first, so its bytes arrive on time and the other's this late
_HOLD_MS, _PAUSE_MS, _RUN_MS = 60, 280, 1400  # as in lockstep.py
_DEAL_MS, _LONGEST_MS = 6000, 20_000
_PLAYS_BEFORE_POWER_CUT = 6


class LinkedPicos:
    def __init__(self, stack: ExitStack, built: Path, board: dict[str, Any]) -> None:
        self._stack, self._board = stack, board
        self._boots = 0
        self.ms = 0.0
        self._first = INVITER
        self._pressed_at = [-_RUN_MS * 1.0] * 2
        self._started_at = [0.0, 0.0]
        self._off: int | None = None
        self.picos = [self._switch_on(flash_with(built)) for _ in (INVITER, GUEST)]
        self.screens = 0
        self.delays: list[float] = []  # from a key that takes an action to the first pixel at the other end
        self.own_delays: list[float] = []
        self.follow([{}, {}], "power-on")

    def _switch_on(self, flash: bytes) -> EmulatedPico:
        self._boots += 1
        return self._stack.enter_context(EmulatedPico(flash, self._board, luck=self._boots))

    def run(self, ms: float) -> None:
        until = self.ms + ms
        while self.ms < until:
            self.ms = min(self.ms + _SLICE_MS, until)
            for end in (self._first, 1 - self._first):
                if end != self._off:
                    self._advance(end)

    def _advance(self, end: int) -> None:
        pico, other = self.picos[end], self.picos[1 - end]
        ahead = self._started_at[1 - end] - self._started_at[end]
        arriving, other.link_sent = [(ms + ahead, byte) for ms, byte in other.link_sent], []
        pico.run(self.ms - self._started_at[end] - pico.ms, arriving)

    def follow(self, saves: list[dict[str, bytes]], cause: str) -> None:
        """Starts the twins afresh from these saves."""
        self.twins: tuple[Linked, Linked] = pair(*(self._stack.enter_context(twin_of(self._board, s)) for s in saves))
        self.catch_up(cause)

    def _settle_twins(self) -> None:
        """Until neither will change without a key."""
        twins, before = self.twins, None
        while before != (before := [twin.board.panel.writes for twin in twins]):
            twins[INVITER].run(_RUN_MS)
            for twin in twins:
                twin.settle()

    def _differing(self) -> list[int]:
        panels = [(pico.panel, twin.board.panel) for pico, twin in zip(self.picos, self.twins, strict=True)]
        return [end for end, (real, twin) in enumerate(panels) if end != self._off and real.pixels != twin.pixels]

    def catch_up(self, cause: str) -> None:
        self._settle_twins()
        deadline = self.ms + _LONGEST_MS
        while self.ms < deadline:
            same = not self._differing()
            self.run(_PAUSE_MS if same else 50)
            if same and not self._differing():
                self.screens += 2
                return
        end = self._differing()[0]
        save_png(self.picos[end].panel, BUILD / "emulated.png")
        save_png(self.twins[end].board.panel, BUILD / "simulated.png")
        said = self.picos[end].printed + self.picos[end].saves().get("errors.log", b"").decode()
        raise UserError(f"After {cause}, build/emulated.png is not build/simulated.png.\n{said}")

    def press_on_pico(self, end: int, key: str) -> list[float]:
        """Returns when the key went down, by each end's clock."""
        self.run(self._pressed_at[end] + _RUN_MS - self.ms if key == "ok" else 0)
        self.run(self.screens * 3.7 % 10)  # so that presses fall anywhere in the firmware's polling
        self._first, began = end, self.ms
        for pico in self.picos:
            pico.pixel_times.clear()
        self.picos[end].hold(key, True)
        self.run(_HOLD_MS)
        self.picos[end].hold(key, False)
        self._pressed_at[end] = self.ms
        return [began - started for started in self._started_at]

    def press(self, end: int, key: str) -> None:
        twin = self.twins[end]
        acting = key == "ok" and twin.view() and self.twins[1 - end].waiting()
        twin.keys(key)
        began = self.press_on_pico(end, key)
        self.catch_up(f"'{key}' on the {('inviter', 'guest')[end]}")
        if acting:
            self.own_delays.append(self.picos[end].pixel_times[0][0] - began[end])
            self.delays.append(self.picos[1 - end].pixel_times[0][0] - began[1 - end])

    def choose(self, end: int, *rows: str) -> None:
        for row in rows:
            for key in keys_to_row(self.twins[end], row).split():
                self.press(end, key)

    def cut_power(self, end: int) -> None:
        """Leaves it off until the other has noticed."""
        self._off, flash = end, self.picos[end].flash()
        self.picos[end].link_sent.clear()
        unplug(self.twins[end].board.port)
        self.twins[1 - end].run(3000)
        self.catch_up("a power cut")
        if self.twins[1 - end].screen() != "no-link":
            raise UserError("One handheld did not notice that the other was off.")
        self.picos[1 - end].link_sent.clear()
        self.picos[end], self._started_at[end], self._off = self._switch_on(flash), self.ms, None
        self.follow([pico.saves() for pico in self.picos], "the power came back")


def play_linked(built: Path, board: dict[str, Any], hands: int) -> LinkedPicos:
    with ExitStack() as stack:
        both = LinkedPicos(stack, built, board)
        both.choose(INVITER, "friends", "cable", "opponent")
        both.choose(GUEST, "friends", "cable", "join")
        both.press_on_pico(GUEST, "ok")
        both.run(_DEAL_MS)  # the inviter picks the seed, so the twins start again from the boards' saves
        both.follow([pico.saves() for pico in both.picos], "the invitation was accepted")
        cuts = [GUEST, INVITER]
        while (hands > 0 or cuts) and "game-result" not in (twin.screen() for twin in both.twins):
            end = next(at for at, twin in enumerate(both.twins) if twin.view() or twin.screen() == "hand-result")
            twin, results = both.twins[end], both.twins[INVITER].screen() == "hand-result"
            key, view = next_key(twin), twin.view()
            due = view and len(view.table.plays) >= _PLAYS_BEFORE_POWER_CUT
            both.press(end, key)
            hands -= not results and both.twins[INVITER].screen() == "hand-result"
            if cuts and due and key == "ok" and any(twin.view() for twin in both.twins):  # so no cursor has moved
                both.cut_power(cuts.pop(0))
        if cuts:
            raise UserError("The linked game ended before both power cuts.")
    return both
