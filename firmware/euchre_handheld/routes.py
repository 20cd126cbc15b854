"""The one way from a feature to another. Each line is a route's name, a module, and the name to take from it.

The tables are bytes, since dicts would take over twice the heap, and MicroPython is slow to slice a string. The
screens are in several, since a heap that is tight and broken up may have no room for one large one.
"""

from .loading import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# `euchre play --headless` prints these names, so they never change.
SCREENS = (
    b"""
code home.code CodeEntry
code-rules home.code_rules CodeRules
crash home.crash Crash
found home.found Found
friends home.friends Friends
help home.help Help
learn home.learn Learn
menu home.menu MainMenu
seats home.seats Seats
skipped home.skipped Skipped
topic home.topic Topic
calibration options.calibration Calibrating
comfort options.comfort Comfort
house-rules options.house_rules HouseRules
options options.menu Options
pace options.pace Pace
picture options.picture Picture
rule-group options.rule_group RuleGroup
test-card options.test_card TestCard
""",
    b"""
course lessons.course Course
lesson lessons.lesson Lesson
primer lessons.primer Primer
next-puzzle practice.next_puzzle NextPuzzle
practice practice.menu Practice
puzzle practice.puzzle Puzzle
puzzle-pause practice.pause PuzzlePause
verdict practice.verdict Verdict
filter review.filter Filter
past-games review.past_games PastGames
past-hands review.past_hands PastHands
review review.hand Review
why review.why Why
my-game review.my_game MyGame
habits review.habits Habits
skill review.skill Skill
statistics review.statistics StatisticsScreen
""",
    b"""
ask ask.cards AskCards
ask-seat ask.seat AskSeat
answer ask.answer Answer
challenge challenge.menu Challenge
challenge-deal challenge.deal_result ChallengeDeal
challenge-number challenge.number ChallengeNumber
challenge-plays challenge.plays ChallengePlays
challenge-record challenge.ranking ChallengeRecord
challenge-results challenge.ranking ChallengeResults
challenge-score challenge.score ChallengeScore
challenge-table challenge.table ChallengeTable
give-up challenge.give_up GiveUp
""",
    b"""
cable link.cable Cable
linked-table link.table LinkedTable
lobby link.lobby_screen LobbyScreen
no-link link.no_link NoLink
stand-in link.stand_in StandIn
all-hands table.look_back.all_hands AllHands
bidding table.look_back.bidding Bidding
game-result table.results.game GameResult
hand-over table.hand_over HandOver
hand-result table.results.hand HandResult
hint table.hint Hint
last-trick table.look_back.last_trick LastTrick
look-back table.look_back.menu LookBack
pause table.pause Pause
score-sheet table.look_back.score_sheet ScoreSheet
side-pause table.side_pause SidePause
table table.play TableScreen
trial table.trial Trial
trial-result table.results.trial TrialResult
choice ui.picker Choice
confirm ui.dialog Confirm
explain ui.house_rules Explained
notice ui.dialog Notice
""",
)
# What the folders beneath the features need of them.
PARTS = (
    b"""
challenge-streak challenge.results streak
join-results challenge.results join_results
leave-challenge challenge.table leave_challenge
leave-lesson lessons.leaving leave_lesson
leave-trial table.trials leave_trial
linked-session link.session LinkedSession
""",
)


def _target(tables: tuple[bytes, ...], route: str) -> tuple[str, str]:
    wanted = f"\n{route} ".encode()
    for table in tables:
        if (at := table.find(wanted)) >= 0:
            module, name = table[at + len(wanted) : table.find(b"\n", at + 1)].split()
            return (b"euchre_handheld." + module).decode(), name.decode()
    raise KeyError(route)


def screen_class(route: str, sheet: bool) -> "Any":
    """A sheet lies over the open screen, whose code then stays."""
    module, name = _target(SCREENS, route)
    return getattr(loader().borrow(module) if sheet else loader().borrow_screen(module), name)


def part(route: str) -> "Any":
    module, name = _target(PARTS, route)
    return getattr(loader().borrow(module), name)
