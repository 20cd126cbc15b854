"""My Game: the rating, the habits and their drills."""

import shutil
from pathlib import Path

import pytest

from euchre.coach import habit_numbers as h
from euchre.players import normal
from euchre_handheld.coach.standing import HANDS_TO_SETTLE, rating_for
from euchre_handheld.store.files import Files
from euchre_handheld.store.rating import RatedGame, Rating
from euchre_sim.aiming import tap_on_row
from euchre_sim.autoplay import choose_row, play_until
from support.fit import watch_text
from support.played import figures, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def at_the_menu(switch_on, **options):
    handheld = switch_on(**options)
    handheld.app.go("menu")
    handheld.settle()
    return handheld


def rate(saves, *costs):
    """Games of eleven hands, each of which gave up that much."""
    rating = Rating(Files(str(saves)))
    for number, cost in enumerate(costs):
        game = RatedGame(number + 1, 7, 0)
        game.earlier, game.settled = [11, 11 * cost, 0, 0, 0, 0, 0], 1
        game.habits = [cost % 200, 9, 30, *[0] * (h.HABITS - 3), 11]
        rating.put(game)
    rating.save()


def test_three_careless_games_lead_by_taps_to_the_rating_the_worst_habit_and_its_drill(switch_on, saves):
    for seed in range(3):
        store_game(saves, seed, 99)
        switch_on()
    handheld = at_the_menu(switch_on, board="cyd")
    games = [figures(handheld.app.files, number) for number in (1, 2, 3)]
    hands, bidding, play = (sum(game[at] for game in games) for at in range(3))
    rating = rating_for(bidding + play, hands)
    assert f"My Game  {rating} so far" in words_on(handheld)
    handheld.keys(tap_on_row(handheld, "my-game"))
    assert f"{rating} Beginner Provisional rating" in words_on(handheld)
    assert "You call on weak hands." in words_on(handheld)
    handheld.keys(tap_on_row(handheld, "practice-it"))
    drill = handheld.app.screen.drill
    assert (drill.kind, drill.mistake[-1]) == (h.THIN_CALLS, h.THIN_CALLS)
    assert switch_on(board="cyd").app.screen.drill.mistake == drill.mistake


def test_a_habits_drill_goes_on_to_fresh_puzzles_and_back_to_the_habits(switch_on, saves):
    rate(saves, 40)
    handheld = at_the_menu(switch_on)
    choose_row(handheld, "my-game", "habits", "1")
    assert (handheld.app.screen.drill.kind, handheld.app.screen.drill.mistake) == (h.MISSED_LONERS, b"")
    play_until(handheld, "verdict")
    choose_row(handheld, "back")
    assert (handheld.screen(), handheld.app.settings.place) == ("habits", 0)


def test_the_rating_rises_with_better_play_and_settles(switch_on, saves):
    rate(saves, *[85] * 10, *[31] * 10)
    handheld = at_the_menu(switch_on)
    choose_row(handheld, "my-game")
    screen = handheld.app.screen
    assert screen.ratings == sorted(screen.ratings)
    assert screen.hands == 110 > HANDS_TO_SETTLE
    assert "1500 Club player Rose 460 in 10 games" in words_on(handheld)


def test_a_game_with_help_has_habits_and_no_rating(switch_on, saves):
    store_game(saves, 5, 3, assisted=True)
    handheld = at_the_menu(switch_on)
    choose_row(handheld, "my-game")
    assert "without hints" in words_on(handheld)
    assert handheld.app.screen.habits
    store_game(saves, 6, 2, choose=normal.choose)
    handheld = at_the_menu(switch_on)
    choose_row(handheld, "my-game")
    hands, bidding, play, *_ = figures(handheld.app.files, 2)
    assert handheld.app.screen.ratings == [rating_for(bidding + play, hands)]


def test_an_undone_hands_habits_are_taken_out(switch_on, saves):
    store_game(saves, 5, 2)
    handheld = switch_on()
    game = Rating(handheld.app.files).game(0)
    assert any(game.last_habits[: h.HABITS])
    handheld.keys("up")
    choose_row(handheld, "undo")
    handheld.app.open("my-game")
    handheld.settle()
    assert Rating(handheld.app.files).game(0).habit_totals() == game.habits


def test_an_earlier_releases_rating_shows_and_has_no_habits_yet(switch_on, saves):
    saves.mkdir()
    shutil.copy(Path(__file__).with_name("saves-format-2") / "rating", saves)
    handheld = at_the_menu(switch_on)
    choose_row(handheld, "my-game")
    assert handheld.app.screen.ratings
    assert "No habit stands out yet" in words_on(handheld)


@pytest.mark.parametrize("large", [0, 1])
@pytest.mark.parametrize(("board", "language"), [("pico", "en"), ("pico", "pt"), ("picopad", "en"), ("picopad", "pt")])
def test_the_lowest_and_the_highest_ratings_fit(switch_on, saves, monkeypatch, board, language, large):
    misfits = watch_text(monkeypatch)
    for costs in ([3000] * 20 + [0] * 10, [0] * 20 + [3000] * 10, [20] * 30):
        rate(saves, *costs)
        handheld = at_the_menu(switch_on, board=board, language=language, large_print=large)
        choose_row(handheld, "my-game")
        assert handheld.app.screen.pages == 1
        choose_row(handheld, "habits")
    assert not misfits
