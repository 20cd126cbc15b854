"""Practice: the player's own mistakes, and fresh puzzles."""

import pytest

from euchre.actions import GO_UNDER, PASS
from euchre.expert.grading import verdict
from euchre.expert.player import Expert
from euchre.points import MISTAKE
from euchre.rules import Rules
from euchre.table import GIVING
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.saved_game import BY_CHOICE
from euchre_sim.aiming import tap_at, tap_on_row
from euchre_sim.autoplay import choose_row, next_key, next_tap
from support.fit import watch_text
from support.played import careless, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def practise(handheld, kind):
    handheld.app.go("menu")
    choose_row(handheld, "learn", "practice", kind)
    return handheld.app.screen.drill


def answer(handheld, choose, step=next_key):
    drill = handheld.app.screen.drill
    asked = drill.asked
    for _ in range(10):
        handheld.keys(step(handheld, choose))
        if drill.asked > asked:
            return
    raise AssertionError("no answer was taken")


def read_on(handheld, key="ok"):
    while handheld.screen() == "puzzle" and not handheld.view():
        handheld.keys(key)


def test_a_mistake_comes_back_until_it_is_put_right(switch_on, saves):
    store_game(saves, 5, 2, people=0b100)
    handheld, expert = switch_on(), Expert()
    files, session = handheld.app.files, handheld.app.session
    game = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file() and path.name != "mistakes"}
    waiting, log = mistakes.waiting(files), bytes(session.log)
    assert len(waiting) >= 2
    practise(handheld, "mistakes")
    past = history.PastHand(waiting[-1])
    assert handheld.app.screen.session.hand.actions == [entry & ~BY_CHOICE for entry in past.log[:-1]]
    assert (handheld.view().seat, handheld.view().score) == (2, past.score_before[:2])
    answer(handheld, careless)
    assert " costs " in words_on(handheld)
    for _ in waiting[1:]:
        read_on(handheld)
        answer(handheld, expert.choose)
        assert "Correct!" in words_on(handheld)
    read_on(handheld)
    assert f"You got {len(waiting) - 1} out of {len(waiting)} right." in words_on(handheld)
    assert mistakes.waiting(files) == waiting[-1:]
    choose_row(handheld, "mistakes")
    answer(handheld, expert.choose)
    read_on(handheld)
    choose_row(handheld, "mistakes")
    assert "Play a game, and your mistakes" in words_on(handheld)
    assert handheld.app.session is session
    assert session.log == log
    assert {path: path.read_bytes() for path in game} == game


@pytest.mark.parametrize("right", [True, False])
def test_leaving_at_the_verdict_strikes_off_only_a_mistake_that_was_put_right(switch_on, saves, right):
    store_game(saves, 5, 2, people=0b100)
    handheld = switch_on()
    waiting = mistakes.waiting(handheld.app.files)
    practise(handheld, "mistakes")
    answer(handheld, Expert().choose if right else careless)
    handheld.keys("up")
    choose_row(handheld, "leave-practice")
    assert mistakes.waiting(handheld.app.files) == (waiting[:-1] if right else waiting)
    assert f"You have {len(waiting) - right} " in words_on(handheld)


def test_a_mistake_in_an_exchange_comes_back_too(switch_on, saves):
    store_game(
        saves, 3, 6, rules=Rules(target=21, go_under=True, partners_best=True), choose=lambda view: view.legal[0]
    )
    handheld, expert, asked = switch_on(), Expert(), set()
    practise(handheld, "mistakes")
    while handheld.screen() == "puzzle":
        view = handheld.view()
        asked.add("under" if expert.choose(view) == GO_UNDER else view.table.phase)
        answer(handheld, expert.choose)
        assert "Correct!" in words_on(handheld)
        read_on(handheld)
    assert {"under", GIVING} <= asked


@pytest.mark.parametrize(
    ("kind", "game", "board", "language"),
    [
        ("bids", 0, "pico", "pt"),
        ("leads", 2, "picopad", "pt"),
        ("bids", 4, "picopad", "en"),
        ("leads", 3, "pico", "en"),
    ],
)
def test_fresh_puzzles_have_one_clearly_best_answer(switch_on, monkeypatch, kind, game, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, game=game, language=language, house_rules=1)
    practise(handheld, kind)
    deals, answers = set(), set()
    for asked in range(30):
        if asked >= 6 and answers == {False, kind == "bids"}:
            break
        view = handheld.view()
        best, given_up, _ = verdict(Expert(), view)
        assert sorted(given_up.values())[1] >= MISTAKE
        assert (best >= PASS) == (kind == "bids")
        assert view.table.led < 0
        deals.add(view.cards)
        answers.add(best == PASS)
        answer(handheld, careless, next_tap)
        read_on(handheld, tap_at(120, 140))
    assert len(deals) == asked
    assert answers == {False, kind == "bids"}
    assert not handheld.app.session
    assert not misfits


def test_the_play_can_be_watched_again_and_a_puzzle_left_by_taps(switch_on):
    handheld = switch_on()
    drill = practise(handheld, "leads")
    while not handheld.view().table.plays:
        answer(handheld, careless)
        read_on(handheld)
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
