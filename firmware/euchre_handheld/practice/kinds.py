"""The kinds of drill. Each habit's number is one, and these follow."""

from euchre.coach.habit_numbers import HABITS

OWN_MISTAKES, BIDS, LEADS, PLAYS, KINDS = range(HABITS, HABITS + 5)
