"""Challenge. Nothing here depends on what Expert's weights choose."""

import pytest

from euchre.players import player
from euchre.table import OVER
from euchre_handheld.challenge.attempt import DEALS, Attempt
from euchre_handheld.challenge.attempts import begin, load_attempt
from euchre_handheld.challenge.deals import session_of
from euchre_handheld.challenge.results import GIVEN_UP, LAST_NUMBER, MOST_KEPT, Results
from euchre_handheld.store.files import Files
from euchre_handheld.store.kinds import seal
from euchre_handheld.table.tools import MENU
from euchre_sim.aiming import keys_to_row
from euchre_sim.autoplay import choose_row, next_key, play_until
from euchre_sim.tour.stops import careless
from support.fit import watch_text


@pytest.fixture(scope="module")
def expert():
    return player("expert")


@pytest.fixture
def files(saves):
    return Files(str(saves))


def finish(files, number, result, today=0):
    """Stores a finished attempt."""
    results = Results(files)
    attempt = begin(files, number, None, results)
    attempt.points = [part for deal in range(DEALS) for part in [(result + deal) // DEALS, 0]]
    results.enter(attempt, today)
    attempt.save(files)
    return attempt


def in_challenge(switch_on, row="next", **options):
    handheld = switch_on(**options)
    handheld.app.go("menu")
    choose_row(handheld, "challenge", row)
    return handheld


def net(hand, own, others):
    while hand.table.phase != OVER:
        hand.apply((others if hand.table.turn else own)(hand.view([0, 0])))
    return hand.table.points()[0] - hand.table.points()[1]


def test_a_whole_challenge_is_scored_against_expert_and_leaves_the_game_alone(switch_on, saves, files, expert):
    handheld = switch_on(game=4, house_rules=30, opponents=0, partner=0, auto_play=1)
    handheld.keys("ok")
    others = {path.name: path.read_bytes() for path in saves.iterdir() if path.is_file()}
    handheld.app.go("menu")
    choose_row(handheld, "challenge", "next")
    play_until(handheld, "challenge-score", careless)
    wanted = []
    for _ in range(DEALS):
        fresh = Attempt(1, 1, True)
        fresh.points = list(wanted)
        wanted += [net(session_of(fresh).hand, own, expert) for own in (careless, expert)]
    result = sum(wanted[::2]) - sum(wanted[1::2])
    assert result < 0
    assert (load_attempt(files).points, Results(files).entry(0)) == (wanted, (1, result, result))
    assert handheld.app.screen.share == f"Euchre Challenge 1: {result} against Expert"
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
    assert result.experts.actions == result.session.hand.actions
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


def test_expert_takes_one_decision_a_step_and_a_key_meanwhile_is_obeyed(switch_on, files):
    handheld = in_challenge(switch_on)
    play_until(handheld, "challenge-deal", careless)
    app, steps = handheld.app, []
    choose = app.computers.thinking
    app.computers.thinking = lambda level, view: steps.append(step) or choose(level, view)
    app.show()
    app.screen.choose("next")
    for step in range(100):  # noqa: B007
        if handheld.screen() == "challenge-deal":
            app.step()
    assert len(set(steps)) == len(steps) > 2
    assert (handheld.screen(), load_attempt(files).deal()) == ("challenge-table", 1)


def test_another_number_asks_before_it_gives_up_a_challenge(switch_on, files):
    finish(files, 1, 2)
    handheld = in_challenge(switch_on, board="pico-display")
    play_until(handheld, "challenge-deal")
    choose_row(handheld, "finish-later", "number")
    handheld.keys("up right up ok ok ok ok")
    assert (load_attempt(files).number, Results(files).streak) == (2, 1)
    handheld.keys("ok")
    choose_row(handheld, "give-up-yes")
    results = Results(files)
    assert (load_attempt(files).number, results.streak, results.best(2), results.tried(2)) == (11, 0, GIVEN_UP, True)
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
    for number, result in ((1, 0), (3, 4), (3, -5), (2, 1), (4, -1), (4, 6), (5, 0)):
        attempt = finish(files, number, result)
        Results(files).enter(attempt, 0)
        streaks.append(Results(files).streak)
    results = Results(files)
    assert (streaks, results.best_streak, results.next) == ([1, 2, 2, 3, 0, 0, 1], 3, 6)
    assert [results.entry(at) for at in results.ranked()] == [(4, -1, 6), (3, 4, 4), (2, 1, 1), (5, 0, 0), (1, 0, 0)]


def test_days_in_a_row(files):
    days = []
    for number, today in enumerate((1, 2, 2, 3, 2, 4, 7), 1):
        finish(files, number, -1, today)
        days.append(Results(files).days_in_a_row(today))
    assert (days, Results(files).days_in_a_row(9)) == ([1, 2, 2, 3, 3, 4, 1], 0)


def test_the_results_are_bounded_and_keep_the_best(files, saves):
    for number in range(1, 2 * MOST_KEPT):
        finish(files, number, 9 if number == 2 else number % 5)
    results = Results(files)
    assert (len(results), results.best(2), results.best(1), results.tried(1)) == (MOST_KEPT, 9, GIVEN_UP, True)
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
        attempt = finish(files, LAST_NUMBER - number, -28)
    app.today = LAST_NUMBER
    handheld.keys("ok")
    choose_row(handheld, "results")
    assert "9999: -28" in app.screen.share
    handheld.keys("right")
    choose_row(handheld, "back")
    choose_row(handheld, "last")
    assert app.screen.share.endswith({"en": "(replay)", "pt": "(repetido)"}[language])
    handheld.keys("ok " + "down " * 5)
    attempt.points = [-4] * (2 * DEALS - 2)
    app.open("challenge-table", attempt)
    play_until(handheld, "challenge-deal", careless)
    assert not misfits


def test_a_challenge_whose_result_has_made_way_is_still_known_to_have_been_played(files):
    numbers = range(500, 500 + 3 * (MOST_KEPT + 20), 3)
    for number in numbers:
        finish(files, number, 0)
    results = Results(files)
    assert [number for number in range(1, 1000) if results.tried(number)] == list(numbers)
    assert not begin(files, 500, None, results).first
