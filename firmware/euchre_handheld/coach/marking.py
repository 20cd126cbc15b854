"""Brings the rating, and the mistakes to practise, up to date with the history.

Nothing waits for Expert, so its grading may be dropped at any step. The rating says how far it got in
each game, and the next screen with time to spare goes on from there.
"""

from euchre.actions import is_card
from euchre.coach.habit_numbers import HABIT_UNIT, HABITS
from euchre.points import MISTAKE

from ..store import history, mistakes
from ..store.rating import HANDS, IN_BIDDING, IN_PLAY, MARKS_SIZE, MISTAKES, WORST, Rating, added, check_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files
    from ..store.rating import RatedGame
    from .grades import Grade


def _marks_of(record: bytes, grades: "list[Grade]") -> list[int]:
    marks = [0] * MARKS_SIZE
    marks[HANDS] = 1
    for at, best, cost, _ in grades:
        marks[IN_PLAY if is_card(best) else IN_BIDDING] += max(0, cost)
        marks[MISTAKES] += cost >= MISTAKE
        if cost > marks[WORST]:
            marks[WORST:] = [cost, history.PastHand(record).deal, at]
    return marks


def habits_in(grades: "list[Grade]") -> list[int]:
    """Of one hand, as the rating keeps them."""
    costs = [0] * HABITS
    for _, _, cost, habit in grades:
        if habit >= 0:
            costs[habit] += (cost + HABIT_UNIT // 2) // HABIT_UNIT
    return [min(255, cost) for cost in costs] + [1]


def with_hand(marks: list[int], record: bytes, grades: "list[Grade]") -> list[int]:
    return added(marks, _marks_of(record, grades))


def take_in(files: "Files", graded: "dict[bytes, list[Grade]]") -> bytes:
    """Counts the hands that have been graded, by their records, and returns the next to grade, if there is one."""
    rating, kept = Rating(files), history.games(files)
    wrong: list[bytes] = []
    wanted = b""
    for place in range(len(rating) - 1, -1, -1):
        game = rating.game(place)
        # A game's file also goes when its only hand is undone.
        if not (wanted or game.settled) and (game.number in kept or not game.earlier[HANDS]):
            wanted = _go_over(game, history.records(files, game.number), graded, wrong)
            game.settled = not wanted and place < len(rating) - 1
            rating.put(game)
    if wrong:  # first, since adding them again after a power cut does no harm
        mistakes.add(files, wrong)
    return wanted if rating.save() else b""


def _go_over(game: "RatedGame", records: list[bytes], graded: "dict[bytes, list[Grade]]", wrong: list[bytes]) -> bytes:
    """Returns the first record that it lacks the grades for. Adds the mistakes that it meets to `wrong`."""
    deal = -1
    for record in records:
        past = history.PastHand(record)
        if past.seed != game.seed:  # its number has been given to another game
            return b""
        deal = past.deal
        if deal > game.deal or (deal == game.deal and check_of(record) != game.check):
            if record not in graded:
                return record
            if deal > game.deal:
                game.earlier, game.habits = added(game.earlier, game.last), game.habit_totals()
            game.deal, game.check, game.last = deal, check_of(record), _marks_of(record, graded[record])
            game.last_habits = habits_in(graded[record])
            for at, _, cost, habit in graded[record]:
                if cost >= MISTAKE:
                    wrong.append(mistakes.marked(record[: len(record) - len(past.log) + at + 1], cost, habit))
    if deal < game.deal:  # it has been undone
        game.check, game.last, game.last_habits = 0, [0] * MARKS_SIZE, [0] * (HABITS + 1)
    return b""
