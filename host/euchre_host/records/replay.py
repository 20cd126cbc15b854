"""Replays a recorded deal on the engine. Records seldom give the hands, so they are rebuilt from the tricks."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from euchre.actions import CALL, CALL_ALONE, DEFEND_ALONE, GO_UNDER, ORDER, ORDER_ALONE, PASS
from euchre.cards import EVERY_CARD, NINES_AND_TENS, NONE, cards_in, count, mask_of
from euchre.notation import SUITS, spell
from euchre.rules import Rules
from euchre.table import BIDDING, DEFENDING, DISCARDING, FACE_DOWN_PHASES, PLAYING, Table
from euchre.view import View

from ..errors import UserError
from ..plurals import counted
from .card_names import ANY_SUIT, ORDERS, PASSES, CardNames, readings
from .exchanges import best_card, went_under
from .outcomes import InDoubtError, Outcomes
from .reader import RecordedDeal


class Replayed(NamedTuple):
    replays: "list[Replay]"  # more than one if the up card or trump is unknown
    outcomes: Outcomes
    points: list[int] | None  # None if the record stops before the result is certain


def replay_deal(recorded: RecordedDeal, rules: Rules, where: str) -> Replayed:
    """Raises UserError for anything against the rules, and for a result that cannot be known."""
    outcomes, replays, faults = Outcomes(sum(map(len, recorded.tricks)), where), [], []
    for names, up in readings(recorded, rules.joker, where):
        try:
            replays.append(Replay(recorded, Table(rules, recorded.dealer, up), names, outcomes, where))
        except UserError as fault:
            faults.append(fault)
        except InDoubtError:
            break
    if outcomes.in_doubt:
        extent = "hangs" if len(outcomes.points) > 1 else "may hang"
        raise UserError(f"{where}: the result {extent} on what the record leaves unknown.")
    if not replays:
        raise faults[0] if faults else UserError(f"{where}: {recorded.up[:20]!a} cannot be the card that was ordered.")
    if len(replays) == 1:
        replays[0].learn_from(outcomes)
    [points] = outcomes.points
    return Replayed(replays, outcomes, None if points is None else list(points))


class Replay:
    """One reading of a deal. `table` goes as far as the first unknown play."""

    def __init__(self, recorded: RecordedDeal, table: Table, names: CardNames, outcomes: Outcomes, where: str) -> None:
        self.table, self._names, self._where = table, names, where
        self.dealt = [0] * 4  # as far as it is known, and for a seat that went under, as it was after that
        self.discard = NONE
        self._kept = 0  # what a dealer who took the up card is known to have kept
        self._under = went_under(recorded, table.rules, names, where)
        self._actions: list[int] = []
        self._bid(recorded)
        if table.phase == DISCARDING:
            self.discard = names.card(recorded.discard, where)
            self._take(NONE)
        self._helped = table.maker if table.phase in FACE_DOWN_PHASES else NONE  # a loner who got partner's best
        self._best, self._lone_plays = best_card(recorded, table, names, where), 0
        while table.phase in FACE_DOWN_PHASES:
            self._take(NONE)
        self._note_dealt(recorded)
        self._check_sizes(recorded.tricks)
        start = deepcopy(table)
        plays = self._play_while_known([name for trick in recorded.tricks for name in trick])
        self._settle_discard()
        self._check_following()
        outcomes.explore(start, plays, [self._held(seat) for seat in range(4)], [self._may_hold(s) for s in range(4)])

    def learn_from(self, outcomes: Outcomes) -> None:
        """Adds to the hands those plays after an unknown card that are certain all the same."""
        for at, (seats, cards) in enumerate(zip(outcomes.seats, outcomes.cards, strict=True)):
            if len(seats) == len(cards) == 1:
                [seat], [card] = seats, cards
                self._note_play(seat, card, f"{self._where}, trick {at // self.table.active + 1}, seat {seat}")
        self._settle_discard()

    def _take(self, action: int) -> None:
        self._actions.append(action)
        self.table.advance(action)

    def _bid(self, recorded: RecordedDeal) -> None:
        table, first_call = self.table, CALL_ALONE if recorded.alone else CALL
        calls = dict.fromkeys(PASSES, PASS) | dict.fromkeys(ORDERS, ORDER_ALONE if recorded.alone else ORDER)
        calls |= {name: first_call + suit for suit, name in enumerate(SUITS)}
        calls |= dict.fromkeys(ANY_SUIT, first_call + self._names.trump)
        for call in recorded.calls:
            self._go_under_if_due()
            action = calls.get(call.strip().upper())
            if table.phase != BIDDING or action is None or action not in table.legal(EVERY_CARD):
                what = "no trump, a rule that we lack" if call.lower() == "n" else ascii(call[:20])
                raise UserError(f"{self._where}, bidding, seat {table.turn}: may not call {what}.")
            self._take(action)
        self._go_under_if_due()
        if table.went_under != self._under.seat:
            raise UserError(f"{self._where}, bidding, seat {self._under.seat}: goes under, but never had a turn.")
        while table.phase == DEFENDING:
            self._take(DEFEND_ALONE if table.turn == recorded.lone_defender else PASS)
        if recorded.lone_defender not in (NONE, table.lone_defender):
            raise UserError(f"{self._where}, bidding, seat {recorded.lone_defender}: may not defend alone here.")

    def _go_under_if_due(self) -> None:
        table = self.table
        if table.phase == BIDDING and table.turn == self._under.seat != table.went_under:
            for action in (GO_UNDER, NONE, NONE, NONE):
                self._take(action)

    def _took_up(self, seat: int) -> bool:
        return self.table.picked_up and seat == self.table.dealer

    def _give(self, seat: int, card: int, where: str) -> None:
        if card == self.table.up and self._took_up(seat):
            return
        if card == self.table.up or any(self.dealt[other] >> card & 1 for other in range(4) if other != seat):
            raise UserError(f"{where}: {spell(card)} cannot be in this hand, as it lies elsewhere.")
        self.dealt[seat] |= 1 << card
        if count(self.dealt[seat]) > 5:
            raise UserError(f"{where}: {spell(card)} is not one of the five cards dealt to this seat.")

    def _note_dealt(self, recorded: RecordedDeal) -> None:
        for seat, names in enumerate(recorded.dealt[:4]):
            where = f"{self._where}, seat {seat}"
            cards = [card for name in names if (card := self._names.card(name, where)) != NONE]
            if seat == self._under.seat:  # its plays must show which of its low cards it kept
                cards = cards_in(mask_of(cards) & ~NINES_AND_TENS)
            if seat == self._helped and self._best in cards:  # this is its hand after the exchange
                cards.remove(self._best)
            for card in cards:
                self._give(seat, card, where)
            if self._took_up(seat) and self.table.up in cards and len(cards) <= 5:  # the hand after the discard
                self._kept = mask_of(cards)
        for card in cards_in(self._under.received):
            self._give(self._under.seat, card, f"{self._where}, going under, seat {self._under.seat}")
        if self._best != NONE:
            self._give(self._helped ^ 2, self._best, f"{self._where}, partner's best, seat {self._helped ^ 2}")

    def _check_sizes(self, tricks: list[list[str]]) -> None:
        table = self.table
        last = max((number for number, trick in enumerate(tricks, 1) if trick), default=0)
        for number, trick in enumerate(tricks[:last], 1):
            where = f"{self._where}, trick {number}"
            if number > 5 or table.phase != PLAYING:
                raise UserError(f"{where}: no cards can be played at this point.")
            if len(trick) > table.active or (len(trick) < table.active and number < last):
                raise UserError(f"{where}: it has {counted(len(trick), 'card')}, not {table.active}.")

    def _play_while_known(self, names: list[str]) -> list[int]:
        """Returns the set of cards that each play may be."""
        table, plays, named = self.table, [], 0
        for at, name in enumerate(names):
            known = at == len(table.plays)
            where = f"{self._where}, trick {at // table.active + 1}" + f", seat {table.turn}" * known
            plays.append(self._names.cards(name, where))
            if count(plays[at]) == 1:
                [card] = cards_in(plays[at])
                if named >> card & 1 or card == self.discard:
                    raise UserError(f"{where}: {spell(card)} has already been played or discarded.")
                named |= 1 << card
                if known:
                    self._note_play(table.turn, card, where)
                    self._take(card)
        return [cards if count(cards) == 1 else cards & ~named for cards in plays]

    def _note_play(self, seat: int, card: int, where: str) -> None:
        if seat == self._helped:
            self._lone_plays |= 1 << card
            if self._best == NONE and card != self.table.up and not self.dealt[seat] >> card & 1:
                if count(self.dealt[seat]) < 5 and not any(cards >> card & 1 for cards in self.dealt):
                    return  # it may have been dealt to either partner
                self._best = card
            seat ^= 2 * (card == self._best)
        self._give(seat, card, where)
        self._kept |= self._took_up(seat) << card

    def _settle_discard(self) -> None:
        """People do discard the up card, though the handheld does not allow it. Five other plays prove that."""
        dealer, up = self.table.dealer, self.table.up
        if not self.table.picked_up:
            return
        left = cards_in((self.dealt[dealer] | 1 << up) & ~self._kept)
        if (
            dealer != self._helped
            and count(self._kept) == 5
            and len(left) == 1
            and (self.discard == NONE or left == [up])
        ):
            self.discard = left[0]
        if self.discard != NONE:
            self._give(dealer, self.discard, f"{self._where}, discard, seat {dealer}")

    def _held(self, seat: int) -> int:
        """What the seat is known to hold at the opening lead."""
        if seat == self._helped:
            return self._lone_plays
        if seat == self._helped ^ 2:  # it sits out, and one of its cards is now the loner's
            return 0
        if not self._took_up(seat):
            return self.dealt[seat]
        return self._kept if self.discard == NONE else (self.dealt[seat] | 1 << self.table.up) & ~(1 << self.discard)

    def _may_hold(self, seat: int) -> int:
        up = 1 << self.table.up
        own = self.dealt[seat] | up * self._took_up(seat)
        cards = own if count(self.dealt[seat]) == 5 else own | ~(sum(self.dealt) | up)
        if seat == self._helped:
            cards |= self.dealt[seat ^ 2] | ~(sum(self.dealt) | up) if self._best == NONE else 1 << self._best
        return cards if self.discard == NONE else cards & ~(1 << self.discard)

    def _steps(self) -> Iterator[tuple[Table, int, int]]:
        """Before each action: the table, what the seat to act is known to hold, and the action."""
        table = Table(self.table.rules, self.table.dealer, self.table.up)
        for action in self._actions:
            if table.phase == PLAYING:
                yield table, self._held(table.turn) & ~table.played, action
            elif table.phase == DISCARDING:
                yield table, self.dealt[table.turn] | 1 << table.up, self.discard
            elif table.phase not in FACE_DOWN_PHASES and action != GO_UNDER:  # a record may not name the cards
                yield table, self.dealt[table.turn], action
            table.advance(action)

    def _check_following(self) -> None:
        for table, held, action in self._steps():
            if table.phase == PLAYING and action not in table.legal(held):
                where = f"{self._where}, trick {sum(table.tricks) + 1}, seat {table.turn}"
                raise UserError(
                    f"{where}: {spell(action)} is illegal, as {spell(table.legal(held)[0])} could follow suit."
                )

    def decisions(self, score: list[int]) -> Iterator[tuple[View, int]]:
        """Each real choice that the engine allows, by a seat whose cards are known. A view lasts until the next."""
        for table, held, action in self._steps():
            seat = table.turn
            due = 5 + (table.phase == DISCARDING) - table.players.count(seat)
            if count(held) == due and action in table.legal(held) and len(table.legal(held)) > 1:
                discard = self.discard if seat == table.dealer and table.phase == PLAYING else NONE
                yield View(table, held, discard, score[seat % 2 :] + score[: seat % 2]), action
