"""Switching off in a lesson, a puzzle or a challenge comes back to the same screen."""

import pytest

from euchre_sim.autoplay import choose_row, next_key, play_until
from support.played import store_game, words_on


def opened(switch_on, saves, *rows):
    """With a game paused behind it, which power-on must not go to."""
    store_game(saves, 3, 4)
    handheld = switch_on()
    handheld.app.go("menu")
    choose_row(handheld, *rows)
    return handheld


def same(one, other):
    return (one.screen(), one.board.panel.pixels) == (other.screen(), other.board.panel.pixels)


def test_a_lesson_comes_back_to_the_same_note(switch_on, saves):
    handheld = opened(switch_on, saves, "learn", "lesson", "order")
    for _ in range(6):
        assert handheld.screen() == "lesson"
        assert same(switch_on(), handheld)
        handheld.keys("ok")


@pytest.mark.parametrize("kind", ["mistakes", "bids", "leads", "plays"])
def test_a_puzzle_and_its_verdict_come_back_labelled(switch_on, saves, kind):
    handheld = opened(switch_on, saves, "learn", "practice", kind)
    for _ in range(2):
        assert "Puzzle" in words_on(handheld)
        assert same(switch_on(), handheld)
        play_until(handheld, "verdict")
        assert same(switch_on(), handheld)
        choose_row(handheld, "next-puzzle")


def test_a_challenge_comes_back_at_each_turn_and_at_its_score(switch_on, saves):
    handheld = opened(switch_on, saves, "challenge", "next")
    for _ in range(20):
        handheld.keys(key := next_key(handheld))
        if key == "ok" and handheld.view():
            assert same(switch_on(), handheld)
    play_until(handheld, "challenge-score")
    assert same(switch_on(), handheld)


@pytest.mark.parametrize("rows", [("challenge", "next"), ("learn", "practice", "bids")])
def test_the_game_comes_back_once_the_player_has_returned_to_it(switch_on, saves, rows):
    handheld = opened(switch_on, saves, *rows)
    handheld.app.go("menu")
    choose_row(handheld, "continue")
    assert same(switch_on(), handheld)
