"""Review, of the hand just played and of past games."""

import re
import shutil
from pathlib import Path

import pytest

from euchre.expert import WeightsError
from euchre.game import Game
from euchre.notation import parse
from euchre.points import MISTAKE, POINT
from euchre.rules import Rules
from euchre_handheld.coach.surprises import surprises
from euchre_handheld.drivers.keypad import OK
from euchre_handheld.game.session import Session
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.review.notes import WRONG
from euchre_handheld.store import history
from euchre_handheld.store.files import Files
from euchre_handheld.store.kinds import seal
from euchre_handheld.store.rating import Rating
from euchre_host.players import load_expert
from euchre_sim.aiming import tap_at
from euchre_sim.autoplay import choose_row, play_until
from support.fit import watch_text
from support.hands import hand_of
from support.keeping import kept
from support.played import bars_on, careless, choices, figures, play_hand, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def test_ok_goes_to_each_mistake_with_its_cost_and_then_leaves(switch_on, saves):
    session = store_game(saves, 5, 2, people=0b10)
    made = choices(session.hand, session.log, session.game.score_before)
    wrong = [(at + 1, cost) for at, _, _, cost in made if cost >= MISTAKE]
    handheld, stopped = switch_on(), []
    assert f"Review: {len(wrong)} mistake" in words_on(handheld)
    choose_row(handheld, "review")
    assert "Us {1}, Them {0}".format(*session.game.score_before) in words_on(handheld)
    assert "turned up " + card_name(session.hand.table.up) in words_on(handheld)
    handheld.keys("ok")
    while handheld.screen() == "why":
        if found := re.match(r"Mistake \d/\d Costs (\S+) points", words_on(handheld)):
            stopped.append((handheld.app.trail[-2].focus, float(found[1])))
            assert len(bars_on(handheld)) == 2
        handheld.keys("ok")
    assert handheld.screen() == "hand-result"
    assert stopped == [(at, pytest.approx(cost / POINT, abs=0.006)) for at, cost in wrong] != []


def test_a_held_key_rests_at_a_stop_and_an_early_ok_waits_for_it(switch_on):
    handheld, session = switch_on(), play_hand(Session(Game(Rules(), 5), 1, 1))
    handheld.app.open("review", session)
    handheld.app.screen.press(OK, True)
    handheld.settle()
    choose_row(handheld, "back")
    first = handheld.app.screen.stops()[0][0]
    assert handheld.app.screen.focus == first
    handheld.keys("up " * first)
    handheld.board.hold("right", True)
    handheld.run(6000)
    assert handheld.app.screen.focus == first


@pytest.mark.parametrize(("board", "language"), [("pico", "en"), ("pico", "pt"), ("picopad", "en"), ("picopad", "pt")])
def test_every_step_of_every_kind_of_game_fits(switch_on, monkeypatch, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, language=language, large_print=1)
    app, width = handheld.app, handheld.app.scene.width
    for seed in range(10):
        rules = Rules.numbered(seed % 5, 31 * (seed % 2))
        session = Session(
            Game(rules, seed + 10 * (language == "pt"), score=[9] * rules.sides), 1, 1, (1, 2, 7)[seed % 3]
        )
        play_hand(session, lambda view: view.legal[view.cards % 7 % len(view.legal)])
        app.open("review", session)
        handheld.settle()
        for _ in session.log:
            app.step((width - 20, 100))
            handheld.run(1)
            handheld.time.ms += 1000
        assert app.screen.focus == len(session.log)
        handheld.keys(tap_at(20, app.scene.height - 10))
        assert handheld.screen() == "menu"
    assert not misfits


@pytest.mark.parametrize(
    ("north", "actions", "surprising"),
    [
        ("JH JD AH 9C 9S", "pass, pass, pass", True),
        ("QH 9H AS 9C 9S", "pass, pass, pass", False),
        ("QH 9H AS 9C 9S", "pass, pass, order", True),
        ("JH JD AH 9C 9S", "pass, pass, order", False),
        ("QH 9H AS 9D 9S", "order, TS, AC, TC, 9H", True),  # trumps the person's ace
        ("QH 9H AS 9D 9S", "order, TS, AC, TC, AS", True),
        ("QH 9H AS 9D 9S", "order, TS, AC, TC, 9D", False),
        ("QH 9H AS 9D 9S", "order, TS, QC, KC, 9D", True),  # lets West have it
        ("QH 9H AS 9D 9S", "order, TS, QC, KC, 9H", False),
    ],
)
def test_what_surprises_a_partner(north, actions, surprising):
    session = Session(Game(Rules(), 0), 1, 1)
    session.hand = hand_of("AC QC TH KD QD", "KC TC KS QS TD", north, "TS JS JC AD", up="KH", actions=actions)
    assert surprises(session) == [len(session.hand.actions) - 1] * surprising


def why(handheld, session, at):
    handheld.app.go("menu")
    handheld.app.open("review", session, at + 1)
    handheld.settle()
    assert handheld.screen() == "why"
    return handheld.app.screen


def test_a_partners_play_is_told_from_the_readers_seat(switch_on):
    handheld, session = switch_on(), Session(Game(Rules(), 0), 1, 1)
    actions = "pass, pass, pass, order, 9S, QC, TC, AC"
    session.use(hand_of("QC TH KD QD JS", "TC KS QS TD 9D", "AC 9C AS AD JD", "TS JH AH KC 9S", up="KH"))
    for name in actions.split(", "):
        session.act(parse(name))
    play_hand(session)
    screen = why(handheld, session, 7)
    assert "North played A♣. Expert agrees." in words_on(handheld)
    assert screen.reason == "Your Q♣ could still lose to the K♣, so your partner played over it."
    assert "try-it-again" not in screen.rows


def test_no_reason_for_a_partners_surprise_speaks_to_the_partner(switch_on):
    handheld, expert, reasons = switch_on(), load_expert(), []
    for seed in range(60):
        session = Session(Game(Rules.numbered(seed % 5, 1), seed), 1, 1)
        while session.hand.legal():
            session.act((expert.choose if seed % 4 else careless)(session.view()))
        reasons += [why(handheld, session, at).reason for at in surprises(session)]
    assert len(reasons) > 20
    assert [text for text in reasons if re.search(r"[Yy]ou have|You'd|Keep|[Yy]our partner's [\dJQKA]", text)] == []


def test_try_it_again_plays_on_from_the_mistake_and_changes_nothing(switch_on, saves):
    session = store_game(saves, 5, 2, people=0b10)
    handheld = switch_on()
    stored = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file() and path.name != "settings"}
    choose_row(handheld, "review")
    handheld.keys("ok")
    taken, before = handheld.app.trail[-2].focus, words_on(handheld)
    choose_row(handheld, "try-it-again")
    trial = handheld.app.screen.session
    assert (trial.hand.actions, trial.hand.dealt) == (session.hand.actions[: taken - 1], session.hand.dealt)
    assert (handheld.view().seat, trial.score()) == (1, session.game.score_before)
    play_until(handheld, "trial-result")
    choose_row(handheld, "done")
    assert words_on(handheld) == before
    assert {path: path.read_bytes() for path in stored} == stored


@pytest.mark.parametrize("right", [True, False])
def test_a_choice_that_was_tried_again_is_judged_apart_from_its_luck(switch_on, saves, right):
    store_game(saves, 5, 2, people=0b10)
    handheld = switch_on()
    choose_row(handheld, "review")
    handheld.keys("ok")
    why = handheld.app.screen
    first = why.best if right else why.taken
    choose_row(handheld, "try-it-again")
    play_until(handheld, "trial-result", lambda view: first if view.legal == why.view.legal else view.legal[0])
    assert bool(re.search("You chose well|Right choice", words_on(handheld))) == right
    assert ("Expert's choice was" in words_on(handheld)) != right


def test_the_bowers_are_named(switch_on):
    handheld, session = switch_on(), play_hand(Session(Game(Rules(), 5), 1, 1))
    handheld.app.open("review", session)
    handheld.settle()
    suit = session.hand.table.up_suit
    assert f"Bowers: J{'♣♦♥♠'[suit]} and J{'♠♥♦♣'[suit]}" in words_on(handheld)


def test_history_from_the_first_release_is_reviewed_but_not_rated(switch_on, saves):
    shutil.copytree(Path(__file__).with_name("saves-format-1") / "history", saves / "history")
    handheld = switch_on()
    app = handheld.app
    choose_row(handheld, "learn", "past-games", "2")
    assert app.screen.marks[:5] == figures(app.files, 1)
    choose_row(handheld, "hands", "later", "5")
    past = history.PastHand(history.records(app.files, 1)[5])
    assert app.screen.session.hand.actions == past.played().actions
    assert not len(Rating(app.files))


def test_past_games_are_listed_newest_first_and_a_shared_one_goes_to_its_hands(switch_on, saves, monkeypatch):
    for seed in range(6):
        store_game(saves, seed, 2 if seed else 99)
        switch_on()
    store_game(saves, 9, 3, people=0b101)
    misfits, handheld = watch_text(monkeypatch), switch_on()
    handheld.app.go("past-games")
    choose_row(handheld, "0")
    assert handheld.screen() == "past-hands"
    choose_row(handheld, "1")
    assert "South" in words_on(handheld)
    assert WRONG in dict(handheld.app.screen.stops()).values()
    handheld.app.close()
    choose_row(handheld, "back", "later")
    assert [handheld.app.screen.value(row)[:4] for row in "56"] == ["Unfi", "Lost"]
    assert not misfits


def test_an_impossible_hand_in_the_history_breaks_nothing(switch_on, saves):
    store_game(saves, 5, 3)
    good, bad = history.records(Files(str(saves)), 1)
    (saves / "history" / "000001").write_bytes(
        seal("history/000001", good) + seal("history/000001", bad[:-1] + bad[-2:-1])
    )
    handheld = switch_on()
    handheld.app.go("past-games")
    choose_row(handheld, "0", "hands", "1")
    assert handheld.screen() == "past-hands"


def test_missing_weights_break_nothing(switch_on, saves, monkeypatch):
    def missing(*_):
        raise WeightsError

    store_game(saves, 5, 2)
    with monkeypatch.context() as patch:
        patch.setattr(kept("euchre.expert.checksum"), "checking", missing)
        handheld = switch_on()
        handheld.keys("ok")
        choose_row(handheld, "review")
        assert "file is missing" in words_on(handheld)
        handheld.keys("right " * 9)
        assert card_name(handheld.app.session.hand.actions[8]) in words_on(handheld)
        for screen, row, words in (("past-games", "0", "file is missing"), ("practice", "bids", "needs Expert")):
            handheld.app.go(screen)
            choose_row(handheld, row)
            assert words in words_on(handheld)
    files = switch_on().app.files
    assert Rating(files).game(0).marks()[:5] == figures(files, 1)
