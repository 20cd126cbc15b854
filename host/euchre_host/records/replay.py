"""Replays a recorded deal on the engine. Records seldom give the hands, so they are rebuilt from the tricks."""

from collections.abc import Iterator

from euchre.actions import CALL, CALL_ALONE, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS
from euchre.cards import JACK, JOKER, NONE, count, left_bower
from euchre.notation import SUITS, parse, spell
from euchre.rules import Rules
from euchre.table import BIDDING, DEFENDING, DISCARDING, OVER, PLAYING, Table
from euchre.view import View

from ..errors import UserError
from .reader import RecordedDeal


class Replay:
    def __init__(self, recorded: RecordedDeal, rules: Rules, number: int) -> None:
        """Raises UserError for anything against the rules. `number` counts from 1."""
        self._where = f"Deal {number}"
        self._rules, self._trump = rules, NONE
        self.table = Table(rules, recorded.dealer, self._known_card(recorded.up, self._where))
        self._actions: list[int] = []
        self.discard = NONE
        self.dealt = [0] * 4  # as far as it is known
        self._bid(recorded)
        self._trump = self.table.trump
        if self.table.phase == DISCARDING:
            self.discard = self._card(recorded.discard or "Xx", self._where)
            if self.discard == self.table.up:
                raise UserError(f"{self._where}: the dealer, seat {recorded.dealer}, may not discard the up card.")
            self._take(self.discard)
        self._note_dealt(recorded)
        self._play(recorded.tricks)
        self._check_following()

    def _take(self, action: int) -> None:
        self._actions.append(action)
        self.table.advance(action)

    def _card(self, name: str, where: str) -> int:
        text = name.strip().upper().replace("10", "T")
        if not text or (len(text) == 2 and "X" in text):
            return NONE
        if text == "B" and self._rules.joker:
            return JOKER
        if text in ("R", "L") and self._trump != NONE:
            return self._trump * 6 + JACK if text == "R" else left_bower(self._trump)
        try:
            card = parse(text.replace("N", "9", 1))
        except ValueError:
            card = PASS
        if card >= JOKER:
            raise UserError(f"{where}: {name[:20]!a} is not a card of this game.")
        return card

    def _known_card(self, name: str, where: str) -> int:
        card = self._card(name, where)
        if card == NONE:
            raise UserError(f"{where}: the card {name!a} is unknown, so the deal cannot be replayed.")
        return card

    def _bid(self, recorded: RecordedDeal) -> None:
        table = self.table
        for call in recorded.calls:
            calls = {"PASS": PASS, "ORDER": ORDER_ALONE if recorded.alone else ORDER}
            calls |= {name: (CALL_ALONE if recorded.alone else CALL) + suit for suit, name in enumerate(SUITS)}
            action = calls.get(call.strip().upper())
            if table.phase != BIDDING or action is None or action not in table.legal(1 << JACK):
                what = "no trump, a rule that we lack" if call.lower() == "n" else ascii(call[:20])
                raise UserError(f"{self._where}, bidding, seat {table.turn}: may not call {what}.")
            self._take(action)
        while table.phase == DEFENDING:
            self._take(DEFEND_ALONE if table.turn == recorded.lone_defender else PASS)
        if recorded.lone_defender not in (NONE, table.lone_defender):
            raise UserError(f"{self._where}, bidding, seat {recorded.lone_defender}: may not defend alone here.")

    def _give(self, seat: int, card: int, where: str) -> None:
        if card == self.table.up or any(self.dealt[other] >> card & 1 for other in range(4) if other != seat):
            raise UserError(f"{where}: {spell(card)} cannot be in this hand, as it lies elsewhere.")
        self.dealt[seat] |= 1 << card
        if count(self.dealt[seat]) > 5:
            raise UserError(f"{where}: {spell(card)} is not one of the five cards dealt to this seat.")

    def _note_dealt(self, recorded: RecordedDeal) -> None:
        for seat, names in enumerate(recorded.dealt[:4]):
            where = f"{self._where}, seat {seat}"
            for card in (self._card(name, where) for name in names):
                taken_up = card == self.table.up and seat == self.table.dealer and self.table.picked_up
                if card != NONE and not taken_up:
                    self._give(seat, card, where)
        if self.discard != NONE:
            self._give(self.table.dealer, self.discard, f"{self._where}, discard, seat {self.table.dealer}")

    def _play(self, tricks: list[list[str]]) -> None:
        table = self.table
        for number, trick in enumerate(tricks, 1):
            if trick and table.phase != PLAYING:
                raise UserError(f"{self._where}, trick {number}: no cards can be played at this point.")
            if len(trick) > table.active or (len(trick) < table.active and number < len(tricks)):
                raise UserError(f"{self._where}, trick {number}: it has {len(trick)} cards, not {table.active}.")
            for name in trick:
                where = f"{self._where}, trick {number}, seat {table.turn}"
                card = self._known_card(name, where)
                if card in table.plays or card == self.discard:
                    raise UserError(f"{where}: {spell(card)} has already been played or discarded.")
                if not (card == table.up and table.picked_up and table.turn == table.dealer):
                    self._give(table.turn, card, where)
                self._take(card)
        if table.phase == OVER and table.picked_up and table.up not in table.plays:
            raise UserError(f"{self._where}, trick 5, seat {table.dealer}: the dealer never played the up card.")

    def _steps(self) -> Iterator[tuple[Table, int, int]]:
        """Before each action: the table, what the seat to act is known to hold, and the action."""
        table = Table(self._rules, self.table.dealer, self.table.up)
        for action in self._actions:
            held = self.dealt[table.turn]
            if table.turn == table.dealer and table.picked_up:
                held |= 1 << table.up
                if table.phase == PLAYING and self.discard != NONE:
                    held &= ~(1 << self.discard)
            yield table, held & ~table.played, action
            table.advance(action)

    def _check_following(self) -> None:
        for table, held, action in self._steps():
            if table.phase == PLAYING and self._is_revoke(table, held, action):
                where = f"{self._where}, trick {sum(table.tricks) + 1}, seat {table.turn}"
                raise UserError(
                    f"{where}: {spell(action)} is illegal, as {spell(table.legal(held)[0])} could follow suit."
                )

    def _is_revoke(self, table: Table, held: int, action: int) -> bool:
        if table.turn == table.dealer and table.picked_up and self.discard == NONE:
            held &= self.table.played | 1 << table.up  # a card that is never played may be the discard
        return action not in table.legal(held)

    def decisions(self, score: list[int]) -> Iterator[tuple[View, int]]:
        """Each real choice made by a seat whose cards are known. A view lasts until the next."""
        for table, held, action in self._steps():
            seat = table.turn
            due = 5 + (table.phase == DISCARDING) - table.players.count(seat)
            if count(held) == due and action != NONE and len(table.legal(held)) > 1:
                discard = self.discard if seat == table.dealer and table.phase == PLAYING else NONE
                yield View(table, held, discard, score[seat % 2 :] + score[: seat % 2]), action

    def points(self) -> list[int] | None:
        """None if the record stops before the result is certain."""
        return self.table.points(early=True) if self.table.decided() else None
