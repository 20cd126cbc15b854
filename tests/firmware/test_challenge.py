"""Challenge. Nothing here depends on what Expert's weights choose."""

import re

import pytest

from euchre.players import player
from euchre_handheld.challenge.attempt import DEALS, Attempt
from euchre_handheld.challenge.attempts import begin, load_attempt
from euchre_handheld.challenge.deals import session_of
from euchre_handheld.challenge.results import GIVEN_UP, LAST_NUMBER, MARKED, MOST_KEPT, Results
from euchre_handheld.store.files import Files
from euchre_handheld.store.kinds import seal
from euchre_handheld.table.tools import MENU
from euchre_host.lab.rating import challenge_score
from euchre_host.players import load_expert
from euchre_sim.aiming import keys_to_row, tap_on_row
from euchre_sim.autoplay import choose_row, next_key, play_until
from euchre_sim.links import follow, link_to
from euchre_sim.tour.stops import careless
from support.fit import watch_text
from support.played import store_game, words_on


@pytest.fixture(scope="module")
def expert():
    return player("expert")


@pytest.fixture
def files(saves):
    return Files(str(saves))


def finish(files, number, result, today=0, marked=True, begun=None):
    """Stores a finished attempt, whose result is that far above Expert's."""
    results = Results(files)
    attempt = begin(files, number, None, results, today if begun is None else begun)
    attempt.points = [part for deal in range(DEALS) for part in [(result + deal) // DEALS * (not marked), 0]]
    attempt.marked, attempt.lost = marked, [-result * marked] + [0] * (DEALS - 1)
    results.enter(attempt, today)
    attempt.save(files)
    return attempt


def in_challenge(switch_on, row="next", **options):
    handheld = switch_on(**options)
    handheld.app.go("menu")
    choose_row(handheld, "challenge", row)
    return handheld


def test_a_whole_challenge_is_scored_against_expert_and_leaves_the_game_alone(switch_on, saves, files):
    handheld = switch_on(game=4, house_rules=30, opponents=0, partner=0, auto_play=1)
    handheld.keys("ok")
    others = {path.name: path.read_bytes() for path in saves.iterdir() if path.is_file()}
    handheld.app.go("menu")
    choose_row(handheld, "challenge", "next")
    play_until(handheld, "challenge-score", careless)
    result = challenge_score(load_expert(), careless, 1)
    assert sum(load_attempt(files).lost) > 50
    assert Results(files).entry(0) == (1 + MARKED, result, result)
    assert link_to(handheld.app) == ("challenge=1", f"Euchre Challenge 1: {result} out of 100")
    assert all((saves / name).read_bytes() == data for name, data in others.items())
    assert {path.name for path in saves.iterdir() if path.is_file()} - set(others) <= {
        "challenge",
        "challenge-results",
        "settings",
    }
    handheld.keys("ok")
    assert handheld.app.screen.label("next") == "Play No. 2"


def test_the_deals_never_change_and_differ_by_number():
    hands = [session_of(Attempt(number, 1, True)).hand for number in range(1, 100)]
    assert (hands[0].dealt, hands[0].table.up, hands[0].table.dealer) == ([2113580, 459520, 9961616, 4238336], 1, 0)
    assert len({tuple(hand.dealt) for hand in hands}) == len(hands)


def test_playing_as_expert_ties_with_no_help_on_offer_and_can_be_reviewed(switch_on, expert):
    handheld = in_challenge(switch_on, board="pico-restouch")
    table = handheld.app.screen
    assert (table.prompt.tools, table.session.may_hint()) == ([-1, -1, MENU], False)
    play_until(handheld, "challenge-deal", expert)
    assert not table.session.may_undo()
    result = handheld.app.screen
    assert (result.known[1].actions, result.known[2]) == (result.session.hand.actions, 0)
    assert "You matched Expert." in words_on(handheld)
    choose_row(handheld, "review")
    assert (handheld.screen(), handheld.app.trail[-1].arguments[0].log) == ("review", table.session.log)


def test_the_table_is_as_it_was_after_a_look_round_the_pause_menu(switch_on):
    handheld = in_challenge(switch_on)
    before = bytes(handheld.board.panel.pixels)
    handheld.keys("up")
    choose_row(handheld, "bidding")
    handheld.keys("ok")
    choose_row(handheld, "options", "back", "resume")
    assert handheld.board.panel.pixels == before


def test_no_choice_can_be_taken_back_by_a_power_cut_once_it_is_answered(switch_on, files):
    handheld = in_challenge(switch_on)
    app, session = handheld.app, handheld.app.screen.session
    choose, answers = app.computers.thinking, []

    def watched(level, view):
        own = [at for at in range(len(session.log)) if session.hand.rewound(at).table.turn == 0]
        answers.append(len(load_attempt(files).log) > max(own, default=-1))
        return choose(level, view)

    app.computers.thinking = watched
    handheld.keys(next_key(handheld))
    while not session.hand.table.tricks[session.hand.table.winner]:
        handheld.keys(next_key(handheld))
    assert answers
    assert all(answers)
    again = in_challenge(switch_on, "continue")
    assert again.app.trail[-1].arguments[0].log == session.log
    play_until(again, "challenge-deal")
    assert in_challenge(switch_on, "continue").board.panel.pixels == again.board.panel.pixels


def test_a_key_while_expert_goes_over_the_deal_is_obeyed(switch_on, files):
    handheld = in_challenge(switch_on)
    play_until(handheld, "challenge-deal", careless)
    app = handheld.app
    app.trail[-1].arguments = app.trail[-1].arguments[:1]
    app.show()
    app.screen.choose("next")
    assert app.screen.busy()
    handheld.settle()
    assert (handheld.screen(), load_attempt(files).deal()) == ("challenge-table", 1)


def test_both_plays_are_shown_from_where_they_part_with_the_reason(switch_on, expert):
    handheld = in_challenge(switch_on, board="cyd")
    play_until(handheld, "challenge-deal", careless)
    session, experts, _ = handheld.app.screen.known
    at = next(
        at for at, pair in enumerate(zip(session.hand.actions, experts.actions, strict=False)) if len(set(pair)) > 1
    )
    assert all(
        expert(experts.rewound(each).view([0, 0])) == experts.actions[each] for each in range(at, len(experts.actions))
    )
    choose_row(handheld, "compare")
    assert re.search(r"Why\? You \w+.*\. Expert \w+.*You Expert .*Trick 5", words_on(handheld))
    choose_row(handheld, "why")
    screen = handheld.app.screen
    assert (screen.taken, screen.best) == (session.hand.actions[at], experts.actions[at])


@pytest.mark.parametrize("steps", [1, 1000], ids=["while Expert works", "at the result"])
def test_eight_deals_count_though_the_final_score_is_never_seen(switch_on, files, steps):
    attempt = Attempt(1, 1, True)
    attempt.points, attempt.lost = [1] * (2 * DEALS - 2), [0] * (DEALS - 1)
    attempt.save(files)
    handheld = in_challenge(switch_on, "continue")
    while handheld.screen() != "challenge-deal":
        if handheld.ready():
            handheld.run(handheld.app.runs.spent_for(-100, -100))
            handheld.press(next_key(handheld))
        else:
            handheld.time.ms += handheld.app.step()
    for _ in range(steps):
        handheld.app.step()
    again = switch_on()
    follow(again.app, "challenge", "2")
    again.settle()
    assert Results(files).best(1 + MARKED) > 0


def test_a_link_opens_its_challenge_and_the_screens_link_to_theirs(switch_on, saves, files):
    store_game(saves, 3, 2)
    handheld = switch_on()
    handheld.app.today = 40
    handheld.app.go("challenge")
    assert link_to(handheld.app) == ("challenge=40", "")
    follow(handheld.app, "challenge", "127")
    handheld.keys("up")
    assert (handheld.screen(), load_attempt(files).number) == ("side-pause", 127)
    assert link_to(handheld.app) == ("challenge=127", "")


def test_the_row_that_was_picked_is_the_one_that_is_shared(switch_on, files):
    for number, result in ((1, -3), (2, -8), (3, -20)):
        finish(files, number, result)
    handheld = in_challenge(switch_on, "results", board="cyd")
    handheld.keys(tap_on_row(handheld, "1"))
    assert link_to(handheld.app) == ("challenge=2", "Euchre Challenge 2: 92 out of 100")
    choose_row(handheld, "back")
    assert link_to(handheld.app)[0] == "challenge=2"


def test_a_result_in_points_keeps_its_meaning_beside_one_in_marks(switch_on, files):
    finish(files, 1, 3, marked=False)
    finish(files, 1, -8)
    handheld = in_challenge(switch_on, "results")
    assert "92 of 100" in words_on(handheld)
    choose_row(handheld, "1")
    assert "Your best is +3 points." in words_on(handheld)
    assert link_to(handheld.app)[1] == "Euchre Challenge 1: +3 against Expert"


def test_a_challenge_that_was_begun_in_points_ends_in_points(switch_on, files):
    attempt = Attempt(1, 1, True)
    attempt.marked, attempt.points = False, [2, 1] * (DEALS - 1)
    attempt.save(files)
    handheld = in_challenge(switch_on, "continue")
    play_until(handheld, "challenge-score", careless)
    own, experts = load_attempt(files).points[-2:]
    assert Results(files).entry(0) == (1, 7 + own - experts, 7 + own - experts)


def test_another_number_asks_before_it_gives_up_a_challenge(switch_on, files):
    finish(files, 1, 0)
    handheld = in_challenge(switch_on, board="pico-display")
    play_until(handheld, "challenge-deal")
    choose_row(handheld, "finish-later", "number")
    handheld.keys("up right up ok ok ok ok")
    assert (load_attempt(files).number, Results(files).streak) == (2, 1)
    handheld.keys("ok")
    choose_row(handheld, "give-up-yes")
    results = Results(files)
    assert (load_attempt(files).number, results.streak, results.best(2 + MARKED), results.tried(2)) == (
        11,
        0,
        GIVEN_UP,
        True,
    )
    handheld.keys("up")
    choose_row(handheld, "leave-challenge")
    assert keys_to_row(handheld, "continue") == "ok"
    choose_row(handheld, "next")  # nothing has been played, so nothing is asked
    assert (handheld.screen(), load_attempt(files).number, Results(files).tried(11)) == ("challenge-table", 3, False)


@pytest.mark.parametrize(("today", "offered"), [(0, False), (-3, False), (LAST_NUMBER + 1, False), (40, True)])
def test_todays_is_offered_where_there_is_a_calendar(switch_on, files, today, offered):
    handheld = switch_on()
    handheld.app.today = today
    choose_row(handheld, "challenge")
    assert ("today" in handheld.app.screen.rows) == offered
    handheld.keys("ok")
    assert load_attempt(files).number == (today if offered else 1)


def test_only_first_tries_make_the_streak_and_nothing_counts_twice(files):
    streaks = []
    for number, result in ((1, 0), (3, 0), (3, -5), (2, 0), (4, -9), (4, -1), (5, 0)):
        attempt = finish(files, number, result)
        Results(files).enter(attempt, 0)
        streaks.append(Results(files).streak)
    results = Results(files)
    assert (streaks, results.best_streak, results.next) == ([1, 2, 2, 3, 0, 0, 1], 3, 6)
    assert [results.entry(at)[0] - MARKED for at in results.ranked()] == [5, 2, 3, 1, 4]
    assert results.entry(results.ranked()[-1])[1:] == (91, 99)


def test_days_in_a_row(files):
    days = []
    for number, today in enumerate((1, 2, 2, 3, 2, 4, 7), 1):
        finish(files, number, -1, today)
        days.append(Results(files).days_in_a_row(today))
    assert (days, Results(files).days_in_a_row(9)) == ([1, 2, 2, 3, 3, 4, 1], 0)


def test_a_challenge_that_runs_past_midnight_counts_for_the_day_that_it_began(files):
    for number, begun, ended in ((10, 10, 10), (11, 11, 12), (12, 12, 12)):
        finish(files, number, -1, ended, begun=begun)
    assert Results(files).days_in_a_row(12) == 3


def test_the_results_are_bounded_and_keep_the_best(files, saves):
    for number in range(1, 2 * MOST_KEPT):
        finish(files, number, 0 if number == 2 else -1 - number % 5, marked=number != 3)
    results = Results(files)
    assert (len(results), results.best(2 + MARKED), results.best(3)) == (MOST_KEPT, 100, -4)
    assert (results.best(1 + MARKED), results.tried(1)) == (GIVEN_UP, True)
    assert (saves / "challenge-results").stat().st_size == 430


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("challenge", b"damaged"),
        ("challenge", seal("challenge", b"\1")),
        ("challenge", seal("challenge", b"\1\0\1\0\0\0\1\2\4")),  # fewer points than deals
        ("challenge", seal("challenge", b"\1\0\1\0\0\0\1\0\3")),  # a card before any bid
        ("challenge-results", seal("challenge-results", bytes(15))),
    ],
)
def test_a_damaged_file_is_set_aside_with_a_notice(files, saves, name, data):
    (saves / name).write_bytes(data)
    assert (load_attempt(files), Results(files).next, files.notices) == (None, 1, ["damaged-" + name])
    assert (saves / "aside" / f"000001-{name}.damaged").read_bytes() == data


def test_without_weights_it_says_so_and_deals_nothing(switch_on, monkeypatch, files, tmp_path):
    monkeypatch.setattr("euchre_handheld.game.computers.WEIGHTS", str(tmp_path / "missing"))
    misfits, handheld = watch_text(monkeypatch), switch_on(language="pt")
    choose_row(handheld, "challenge", "next")
    assert handheld.screen() == "notice"
    handheld.keys("ok")
    assert (handheld.screen(), handheld.app.screen.rows) == ("challenge", ("results", "back"))
    assert (load_attempt(files).log, misfits) == (b"", set())
    choose_row(handheld, "back")
    assert handheld.screen() == "menu"


@pytest.mark.parametrize("board", ["pico", "pico-display"])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_longest_numbers_and_results_fit(switch_on, monkeypatch, files, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, language=language, large_print=1)
    app = handheld.app
    choose_row(handheld, "challenge", "results")
    for number in (*range(20), 0):
        attempt = finish(files, LAST_NUMBER - number, -28 * (number > 0), marked=number < 10)
    app.today = LAST_NUMBER
    handheld.keys("ok")
    choose_row(handheld, "results")
    assert "9999: 100" in app.screen.share()[1]
    handheld.keys("right")
    choose_row(handheld, "back")
    choose_row(handheld, "last")
    assert app.screen.share()[1].endswith({"en": "(replay)", "pt": "(repetido)"}[language])
    handheld.keys("ok " + "down " * 5)
    attempt.points, attempt.lost = [-4] * (2 * DEALS - 2), [9] * (DEALS - 1)
    app.open("challenge-table", attempt)
    play_until(handheld, "challenge-deal", careless)
    assert not misfits


def test_a_challenge_whose_result_has_made_way_is_still_known_to_have_been_played(files):
    numbers = range(500, 500 + 3 * (MOST_KEPT + 20), 3)
    for number in numbers:
        finish(files, number, 0)
    results = Results(files)
    assert [number for number in range(1, 1000) if results.tried(number)] == list(numbers)
    assert not begin(files, 500, None, results, 0).first
