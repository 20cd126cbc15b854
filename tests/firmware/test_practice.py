"""Practice: the player's own mistakes, and fresh puzzles."""

from collections import Counter
from itertools import groupby

import pytest

from euchre.actions import GO_UNDER, PASS
from euchre.coach import habit_numbers as h
from euchre.coach.habits import habit_of
from euchre.expert.grading import verdict
from euchre.points import SLIP
from euchre.rules import Rules
from euchre.table import GIVING
from euchre_handheld.practice.drill import Drill
from euchre_handheld.practice.kinds import BIDS, LEADS, OWN_MISTAKES, PLAYS
from euchre_handheld.practice.order import due
from euchre_handheld.practice.search import searching
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.saved_game import BY_CHOICE
from euchre_host.players import load_expert
from euchre_sim.aiming import tap_at, tap_on_row
from euchre_sim.autoplay import choose_row, next_key, next_tap
from support.fit import watch_text
from support.grades import grade
from support.played import bars_on, careless, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")
EXPERT = load_expert()


def practise(handheld, kind):
    handheld.app.go("menu")
    choose_row(handheld, "learn", "practice", kind)
    return handheld.app.screen.drill


def answer(handheld, choose, step=next_key):
    for _ in range(10):
        handheld.keys(step(handheld, choose))
        if handheld.screen() == "verdict":
            return
    raise AssertionError("no answer was taken")


def go_on(handheld):
    choose_row(handheld, handheld.app.screen.rows[1])


def test_a_mistake_comes_back_until_it_is_put_right(switch_on, saves):
    store_game(saves, 5, 2, people=0b100)
    handheld = switch_on()
    files, session = handheld.app.files, handheld.app.session
    game = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file() and path.name != "mistakes"}
    waiting, log = due(files, OWN_MISTAKES), bytes(session.log)
    assert len(waiting) >= 2
    practise(handheld, "mistakes")
    past = history.PastHand(waiting[-1][:-2])
    assert handheld.app.screen.session.hand.actions == [entry & ~BY_CHOICE for entry in past.log[:-1]]
    assert (handheld.view().seat, handheld.view().score) == (2, past.score_before[:2])
    answer(handheld, careless)
    assert "Not Quite Costs " in words_on(handheld)
    assert "You chose that in your game too." in words_on(handheld)
    for _ in waiting[1:]:
        go_on(handheld)
        answer(handheld, EXPERT.choose)
        assert "Correct!" in words_on(handheld)
        assert "In your game you chose" in words_on(handheld)
        assert len(bars_on(handheld)) == 2
    assert f"{len(waiting) - 1} of {len(waiting)} right" in words_on(handheld)
    go_on(handheld)
    assert mistakes.waiting(files) == waiting[-1:]
    choose_row(handheld, "mistakes")
    answer(handheld, EXPERT.choose)
    go_on(handheld)
    choose_row(handheld, "mistakes")
    assert "Play a game, and your mistakes" in words_on(handheld)
    assert handheld.app.session is session
    assert session.log == log
    assert {path: path.read_bytes() for path in game} == game


def test_each_mistake_is_asked_once_and_in_order_though_the_power_is_cut_at_each(switch_on, saves):
    store_game(saves, 5, 7)
    handheld, asked = switch_on(), []
    waiting = due(handheld.app.files, OWN_MISTAKES)
    practise(handheld, "mistakes")
    while (handheld := switch_on()).screen() == "puzzle":
        asked.append(handheld.app.screen.drill.mistake)
        answer(handheld, EXPERT.choose)
        go_on(handheld)
    assert asked == waiting[::-1]
    assert len(asked) > 4


def test_the_hand_with_the_worst_mistake_comes_first_and_its_own_in_order_of_play(switch_on, saves):
    store_game(saves, 5, 5)
    handheld, asked = switch_on(), []
    practise(handheld, "mistakes")
    while handheld.screen() == "puzzle":
        drill, view = handheld.app.screen.drill, handheld.view()
        cost = grade(EXPERT, view, drill.mistake[-3] & ~BY_CHOICE)[1]
        asked.append((drill.session.game.number, len(drill.actions), cost // h.HABIT_UNIT))
        answer(handheld, careless)
        go_on(handheld)
    hands = [list(each) for _, each in groupby(asked, lambda puzzle: puzzle[0])]
    worst = [max(cost for *_, cost in hand) for hand in hands]
    assert len(hands) == len({number for number, *_ in asked}) > 2
    assert worst == sorted(worst, reverse=True)
    assert all(hand == sorted(hand) for hand in hands)
    assert max(map(len, hands)) > 1


@pytest.mark.parametrize("right", [True, False])
def test_leaving_at_the_verdict_strikes_off_only_a_mistake_that_was_put_right(switch_on, saves, right):
    store_game(saves, 5, 2, people=0b100)
    handheld = switch_on()
    waiting = due(handheld.app.files, OWN_MISTAKES)
    practise(handheld, "mistakes")
    answer(handheld, EXPERT.choose if right else careless)
    choose_row(handheld, "back")
    assert due(handheld.app.files, OWN_MISTAKES) == (waiting[:-1] if right else waiting)
    assert f"You have {len(waiting) - right} " in words_on(handheld)


def test_a_mistake_in_an_exchange_comes_back_too(switch_on, saves):
    store_game(
        saves, 3, 6, rules=Rules(target=21, go_under=True, partners_best=True), choose=lambda view: view.legal[0]
    )
    handheld, asked = switch_on(), set()
    practise(handheld, "mistakes")
    while handheld.screen() == "puzzle":
        view = handheld.view()
        asked.add("under" if EXPERT.choose(view) == GO_UNDER else view.table.phase)
        answer(handheld, EXPERT.choose)
        assert "Correct!" in words_on(handheld)
        go_on(handheld)
    assert {"under", GIVING} <= asked


@pytest.mark.parametrize(
    ("kind", "game", "board", "language"),
    [
        ("bids", 0, "pico", "pt"),
        ("leads", 2, "picopad", "pt"),
        ("bids", 4, "picopad", "en"),
        ("plays", 3, "pico", "en"),
    ],
)
def test_the_verdict_is_about_the_answer_that_was_given(switch_on, monkeypatch, kind, game, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, game=game, language=language, house_rules=1)
    practise(handheld, kind)
    deals = set()
    for _ in range(6):
        view = handheld.view()
        best, costs, _ = verdict(EXPERT, view)
        assert (best >= PASS) == (kind == "bids")
        deals.add(view.cards)
        worst = max(costs, key=costs.get)
        answer(handheld, lambda _, worst=worst: worst, next_tap)
        assert (handheld.app.screen.best, handheld.app.screen.rival) == (best, worst)
        handheld.keys(tap_on_row(handheld, "next-puzzle"))
    assert len(deals) == 6
    assert not handheld.app.session
    assert not misfits


def finished(work):
    for _ in range(5000):
        try:
            next(work)
        except StopIteration as end:
            return end.value
    raise AssertionError("it never finished")


def puzzles(app, kind, count):
    """The view, Expert's choice, and the habit of the most tempting wrong answer."""
    drill = Drill(kind, 12345, [])
    list(app.computers.preparing())
    for _ in range(count):
        game, costs = finished(searching(app, drill))
        view, wrong = game.hand.view(game.score_before), [action for action in costs if costs[action] >= SLIP]
        best = EXPERT.choose(view)
        yield view, best, habit_of(view, best, min(wrong, key=lambda action: (costs[action], action)))


def test_leads_are_those_that_players_meet_and_come_at_any_score(switch_on):
    views = [view for view, *_ in puzzles(switch_on().app, LEADS, 40)]
    opening = [view for view in views if not view.table.plays and not view.table.allies(view.seat, view.table.maker)]
    assert len(opening) >= 12
    assert sum(view.table.alone for view in opening) >= 3
    assert sum(bool(view.table.plays) for view in views) >= 8
    assert len({tuple(view.score) for view in views}) > 20


@pytest.mark.parametrize(("kind", "habits"), [(BIDS, range(6)), (PLAYS, (6, 9, 10, 11))])
def test_a_general_drill_covers_its_habits(switch_on, kind, habits):
    assert {habit for *_, habit in puzzles(switch_on().app, kind, 50)} == set(habits)


@pytest.mark.parametrize("habit", range(h.HABITS))
@pytest.mark.parametrize("game", [0, 4], ids=["standard", "cutthroat"])
def test_a_habits_drill_is_mostly_about_it(switch_on, habit, game):
    found = Counter(each for *_, each in puzzles(switch_on(game=game).app, habit, 12))
    assert found[habit] >= 6
    assert len(found) <= 2


def test_the_play_can_be_watched_again_and_a_puzzle_left_by_taps(switch_on):
    handheld = switch_on()
    drill = practise(handheld, "leads")
    while not handheld.view().table.plays:
        answer(handheld, careless)
        go_on(handheld)
    plays, asked = list(handheld.view().table.plays), drill.asked
    handheld.keys(tap_at(120, 10))
    handheld.app.screen.choose("watch-again")
    assert not drill.session.hand.table.plays
    handheld.settle()
    assert (handheld.view().table.plays, drill.asked) == (plays, asked)
    handheld.keys(tap_at(120, 10))
    handheld.keys(tap_on_row(handheld, "leave-practice"))
    assert [stop.name for stop in handheld.app.trail] == ["menu", "learn", "practice"]


def test_with_no_mistakes_waiting_the_first_ok_brings_a_puzzle(switch_on):
    handheld = switch_on()
    choose_row(handheld, "learn", "practice")
    handheld.keys("ok")
    assert handheld.screen() == "puzzle"
