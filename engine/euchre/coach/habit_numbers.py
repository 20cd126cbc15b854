"""The habits that the coach tells apart. The numbers are stored, so they never change."""

from ..points import POINT

HABIT_UNIT = POINT // 16  # of a cost that is stored in a byte

PASSING, THIN_CALLS, MISSED_LONERS, RASH_LONERS, MISSED_NEXT, WRONG_SUITS = range(6)
DISCARDS, OPENING_LEADS, LATER_LEADS, OVERPLAYING, UNDERPLAYING, WRONG_KEEPS, HABITS = range(6, 13)
