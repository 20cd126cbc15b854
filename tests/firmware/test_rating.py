"""Skill and luck: each hand counts once, whatever becomes of the screen that was grading it."""

import re
import shutil

import pytest

from euchre.game import Game
from euchre.players import normal
from euchre.rules import Rules
from euchre_handheld.coach import rated_games
from euchre_handheld.game import ledger
from euchre_handheld.link.session import LinkedSession
from euchre_handheld.review.luck import run_of_the_cards
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.files import Files
from euchre_handheld.store.rating import GAMES_KEPT, WORST, RatedGame, Rating
from euchre_handheld.store.saved_game import BY_CHOICE
from euchre_sim.autoplay import choose_row, play_until
from euchre_sim.backup import faults
from support.keeping import kept
from support.played import careless, figures, play_hand, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def rated(files):
    rating = Rating(files)
    return {game.number: game.marks()[: WORST + 1] for game in map(rating.game, range(len(rating)))}


def test_hands_that_were_left_ungraded_count_once(switch_on, saves):
    store_game(saves, 5, 3)
    for _ in range(2):
        files = switch_on().app.files
        assert rated(files) == {1: figures(files, 1)}
        assert rated(files)[1][0] == 3
        assert len(mistakes.waiting(files)) == rated(files)[1][3] > 0


def test_a_step_grades_one_decision_and_the_result_can_be_left_at_any(switch_on, saves, monkeypatch):
    store_game(saves, 5, 2)
    expert = kept("euchre.expert.player").Expert
    handheld, asked, weigh = switch_on(), [], expert.foretell
    monkeypatch.setattr(expert, "foretell", lambda *arguments: asked.append(1) or weigh(*arguments))
    app, whole = handheld.app, rated(handheld.app.files)
    for steps in range(1, 200):
        (saves / "rating").unlink()
        app.session.recorded = False
        app.go("hand-result")
        for _ in range(steps):
            asked.clear()
            app.step()
            assert len(asked) <= 1
        if not app.screen.busy():
            break
        if steps % 7 == 1:
            app.go("practice")
            handheld.settle()
            assert rated(app.files) == whole
    assert 10 < steps < 199


def test_a_power_cut_after_any_write_changes_nothing(switch_on, saves, monkeypatch, tmp_path):
    store_game(saves, 5, 2)
    copies, replace = [], Files.replace

    def copying(files, name, *pieces):
        written = replace(files, name, *pieces)
        copies.append(shutil.copytree(saves, tmp_path / str(len(copies))))
        return written

    with monkeypatch.context() as patch:
        patch.setattr(Files, "replace", copying)
        files = switch_on().app.files
    whole = rated(files), sorted(mistakes.waiting(files))
    assert len(copies) >= 2
    for copy in copies:
        shutil.rmtree(saves)
        shutil.copytree(copy, saves)
        files = switch_on().app.files
        assert (rated(files), sorted(mistakes.waiting(files))) == whole


def test_an_undone_hand_is_taken_out_and_counts_as_it_is_played_again(switch_on, saves):
    store_game(saves, 5, 2)
    handheld = switch_on()
    files, before = handheld.app.files, mistakes.waiting(handheld.app.files)
    handheld.keys("up")
    choose_row(handheld, "undo")
    handheld.app.open("practice")
    handheld.settle()
    assert rated(files) == {1: figures(files, 1)}
    assert rated(files)[1][0] == 1
    handheld.app.close()
    play_until(handheld, "hand-result", lambda view: view.legal[0])
    assert rated(files) == {1: figures(files, 1)}
    assert rated(files)[1][0] == 2
    assert Rating(files).game(0).row % 2 == 1  # with help
    after = mistakes.waiting(files)
    assert set(before) <= set(after)
    assert len(set(after)) == len(after)


def test_a_replay_changes_nothing(switch_on, saves):
    store_game(saves, 5, 3)
    handheld = switch_on()
    before = [(saves / name).read_bytes() for name in ("rating", "mistakes")]
    choose_row(handheld, "again")
    play_until(handheld, "hand-result", lambda view: view.legal[len(view.legal) // 2])
    assert "Review: 1 mistake" in words_on(handheld)
    assert [(saves / name).read_bytes() for name in ("rating", "mistakes")] == before


def test_several_people_are_told_of_mistakes_but_not_rated(switch_on, saves):
    store_game(saves, 5, 2, people=0b11)
    handheld = switch_on()
    assert "Review: 2 mistakes" in words_on(handheld)
    assert not rated(handheld.app.files)
    assert not mistakes.waiting(handheld.app.files)


def test_a_reset_erases_the_rating_and_later_hands_count(switch_on, saves):
    store_game(saves, 5, 2)
    handheld = switch_on()
    files = handheld.app.files
    handheld.app.open("statistics")
    choose_row(handheld, "filter", "reset", "reset-yes")
    handheld.app.go("my-game")
    assert "Play a game, and" in words_on(handheld)
    handheld = switch_on()
    assert rated(files) == {1: [0] * 5}
    handheld.keys("ok")
    play_until(handheld, "hand-result", careless)
    assert rated(files) == {1: figures(files, 1, first=2)}


@pytest.mark.parametrize(("game", "seat"), [("standard", 1), ("cutthroat", 2)])
def test_skill_and_luck_are_of_the_persons_own_seat(switch_on, saves, game, seat):
    store_game(saves, 5, 99, 1 << seat, Rules(game))
    handheld = switch_on()
    choose_row(handheld, "next", "skill")
    screen, files = handheld.app.screen, handheld.app.files
    assert screen.marks[: WORST + 1] == figures(files, 1)
    points = []
    for past in map(history.PastHand, history.records(files, 1)):
        hand, sides = past.played().rewound(), past.rules.sides
        while hand.legal():
            hand.apply(normal.choose(hand.view(past.score_before[:sides])))
        points.append(hand.table.points())
    assert screen.luck[:-1] == [sum(each[(seat + side) % sides] for each in points) for side in range(sides)]
    worst = screen.marks[WORST]
    choose_row(handheld, "worst")
    assert re.match("Mistake .*Costs .* You ", words_on(handheld))
    assert handheld.app.screen.verdict[1][handheld.app.screen.taken] == worst


def test_the_run_of_the_cards_is_fair_to_both_sides():
    assert [run_of_the_cards([10 + lead, 10], 12) for lead in (-9, -4, -2, 0, 2, 4, 9)] == [0, 1, 2, 2, 2, 3, 4]
    assert [run_of_the_cards(points, 12) for points in ([8, 12, 4], [14, 4, 4], [4, 9, 9])] == [2, 4, 1]


def test_the_files_are_bounded_and_the_host_can_judge_them(saves):
    files, rating = Files(str(saves)), Rating(Files(str(saves)))
    for number in range(GAMES_KEPT + 5):
        game = RatedGame(number, 7, 0)
        game.habits = [1] * len(game.habits)
        rating.put(game)
    rating.save()
    for seed in range(mistakes.MOST_KEPT + 5):
        mistakes.add(
            files, [mistakes.marked(history.record_of(store_game(saves, seed, 1))[:-1] + bytes([BY_CHOICE]), 99, 0)]
        )
    assert list(rated(files)) == list(range(5, GAMES_KEPT + 5))
    assert [history.PastHand(each).seed for each in mistakes.waiting(files)] == list(range(5, mistakes.MOST_KEPT + 5))
    stored = {name: (saves / name).read_bytes() for name in ("rating", "mistakes")}
    assert len(stored["rating"]) == 1976
    assert not faults(stored)
    assert len(faults({name: data[:-1] for name, data in stored.items()})) == 2


@pytest.mark.parametrize("seed", [0, 1, 256])
def test_a_small_game_number_and_seed_are_not_found_among_the_costs(saves, seed):
    rating = Rating(Files(str(saves)))
    for number in range(1, 9):
        game = RatedGame(number, seed, 0)
        game.habits = [number + 1] + [0] * (len(game.habits) - 1)
        game.habits[4:6] = seed.to_bytes(2, "little")
        rating.put(game)
    rating.renumber(2, seed, 20)
    rating.save()
    again = Rating(Files(str(saves)))
    found = [(game.number, game.habits[0]) for game in map(again.game, range(len(again)))]
    assert found == [(1, 2), (20, 3)] + [(number, number + 1) for number in range(3, 9)]


@pytest.mark.parametrize("name", ["rating", "mistakes"])
def test_a_damaged_file_is_set_aside(switch_on, saves, name):
    store_game(saves, 5, 2)
    (saves / name).write_bytes(b"damaged")
    handheld = switch_on()
    assert handheld.screen() == "notice"
    handheld.keys("ok")
    assert (saves / "aside" / f"000001-{name}.damaged").read_bytes() == b"damaged"
    assert handheld.screen() == "hand-result"


def test_grading_ends_when_nothing_can_be_saved(switch_on, saves):
    store_game(saves, 5, 3)
    (saves / "saving.tmp").mkdir()
    assert "can't be saved" in words_on(switch_on())


def test_a_linked_game_is_not_rated(saves):
    files, session = Files(str(saves)), LinkedSession(Game(Rules(), 5), 1, 1, 0b101, (0, 7, 0))
    rated_games.enter(files, play_hand(session))
    ledger.record(files, session)
    rated_games.reset(files, session)
    assert history.records(files, session.number)
    assert not rated(files)
