"""Tries every card that a record's unknown plays could have been, to learn what is certain all the same."""

from copy import copy

from euchre.cards import NONE, cards_in, suit_cards
from euchre.table import Table

from ..errors import UserError

_MOST_POSITIONS = 10_000


class Outcomes:
    """What happens in any legal course of one deal."""

    def __init__(self, plays: int, where: str) -> None:
        self.points: set[tuple[int, ...] | None] = set()  # None where the record stops too soon
        self.seats: list[set[int]] = [set() for _ in range(plays)]  # for each play
        self.cards: list[set[int]] = [set() for _ in range(plays)]
        self.winners: list[set[int]] = []  # for each whole trick: seats
        self.winning_plays: list[set[int]] = []
        self._where, self._positions = where, 0

    def explore(self, start: Table, plays: list[int], held: list[int], allowed: list[int]) -> None:
        """Adds the courses from the opening lead. Raises UserError if there is none.

        Each list has sets of cards: what each play may be, what each seat surely holds, and what each may hold.
        Which cards of plain suits have gone is not tracked. That keeps the search small, and errs toward doubt.
        """
        tracked = sum(held) | (0 if start.trump == NONE else suit_cards(start.trump, start.trump))
        seen: dict[tuple[int, ...], bool] = {}
        furthest = start

        def goes_on(table: Table, hasty: bool) -> bool:
            nonlocal furthest
            at, seat = len(table.plays), table.turn
            furthest = table if at > len(furthest.plays) else furthest
            if at == len(plays):
                self.points.add(tuple(table.points(early=True)) if table.decided() else None)
                return True
            gone, trick = table.played & tracked, () if table.led == NONE else (table.led, table.best, table.winner)
            position = (at, seat, gone, table.makers_tricks(), *table.voids, *trick)
            if position not in seen:
                self._count_position()
                seen[position] = False
                for card in cards_in(plays[at] & allowed[seat] & ~gone & ~table.voids[seat]):
                    legal = card in table.legal(held[seat] & ~gone | 1 << card)
                    if legal and goes_on(after := _after(table, card), hasty):
                        seen[position] = True
                        self._note(after)
                        if hasty and table.decided():
                            break
            return seen[position]

        # The first pass follows a decided deal to its end in one way only, so that any doubt is found soon.
        if not goes_on(start, hasty=True):
            where = f"{self._where}, trick {sum(furthest.tricks) + 1}, seat {furthest.turn}"
            raise UserError(f"{where}: this play is illegal, whatever the unknown cards were.")
        seen.clear()
        goes_on(start, hasty=False)

    @property
    def in_doubt(self) -> bool:
        return len(self.points) > 1 or self._positions > _MOST_POSITIONS

    def _count_position(self) -> None:
        self._positions += 1
        if self.in_doubt:
            raise InDoubtError

    def _note(self, table: Table) -> None:
        at = len(table.plays) - 1
        self.seats[at].add(table.players[at])
        self.cards[at].add(table.plays[at])
        if table.led == NONE:
            trick = at // table.active
            while len(self.winners) <= trick:
                self.winners.append(set())
                self.winning_plays.append(set())
            self.winners[trick].add(table.winner)
            self.winning_plays[trick].add(table.players.index(table.winner, trick * table.active))


class InDoubtError(Exception):
    """Ends the search early."""


def _after(table: Table, card: int) -> Table:
    after = copy(table)
    for name in ("plays", "players", "voids", "tricks"):
        setattr(after, name, getattr(table, name)[:])
    after.advance(card)
    return after
