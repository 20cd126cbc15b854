"""The player's rating and costliest habits, from Expert's grades of recent games. docs/coach.md has the method."""

from euchre.coach.habit_numbers import HABIT_UNIT, HABITS

from ..store.rating import HANDS, IN_BIDDING, IN_PLAY, Rating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

    Habit = tuple[int, int, int]  # its number, its cost in a game, and its trend

EASY_MARK, NORMAL_MARK, EXPERT_MARK = 1040, 1500, 2000
_HALVING = 92  # what a player gives up in a hand, in POINT to a point, whose rating is half of Expert's
_RATED_GAMES, HANDS_TO_SETTLE = 10, 60
FALLING, STEADY, RISING, TOO_SOON = range(4)  # trends
_HANDS_IN_A_GAME, _GAMES_FOR_A_TREND = 11, 4


def rating_for(cost: int, hands: int) -> int:
    """To the nearest ten."""
    return (EXPERT_MARK * _HALVING * hands // (_HALVING * hands + cost) + 5) // 10 * 10


def ratings(app: "App") -> tuple[list[int], int]:
    """The rating after each game that was played without help, and the hands that the last one rests on."""
    rating, session, games = Rating(app.files), app.session, []
    for place in range(len(rating)):
        game = rating.game(place)
        helped = game.row & 1 or (session and session.assisted and session.number == game.number)
        if (marks := game.marks())[HANDS] and not helped:
            games.append((marks[IN_BIDDING] + marks[IN_PLAY], marks[HANDS]))
    found, hands = [], 0
    for end in range(1, len(games) + 1):
        costs, counts = zip(*games[max(0, end - _RATED_GAMES) : end])
        hands = sum(counts)
        found.append(rating_for(sum(costs), hands))
    return found, hands


def costliest(games: list[list[int]]) -> "list[Habit]":
    """Up to three, from each game's habit_totals(), oldest first."""
    games = [totals for totals in games if totals[HABITS]]
    half, found = len(games) // 2, []
    earlier, later = (
        [sum(column) for column in zip([0] * (HABITS + 1), *some)] for some in (games[:half], games[half:])
    )
    for key in sorted([(earlier[at] + later[at]) << 4 | at for at in range(HABITS)], reverse=True)[:3]:
        habit, cost = key & 15, key >> 4
        before, now = earlier[habit] * later[HABITS], later[habit] * earlier[HABITS]
        trend = STEADY + (2 * now > 3 * before) - (2 * before > 3 * now)
        trend = trend if len(games) >= _GAMES_FOR_A_TREND else TOO_SOON
        if cost:
            found.append((habit, cost * HABIT_UNIT * _HANDS_IN_A_GAME // (earlier[HABITS] + later[HABITS]), trend))
    return found


def habits(app: "App") -> "list[Habit]":
    rating = Rating(app.files)
    return costliest([rating.game(place).habit_totals() for place in range(len(rating))])
