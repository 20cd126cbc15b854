"""Ask Expert, and playing its hand out."""

import random

import pytest

from euchre.actions import PASS
from euchre.cards import count
from euchre.coach.scores import by_outcome
from euchre.expert.grading import verdict
from euchre.notation import parse
from euchre.players import normal
from euchre_host.players import load_expert
from euchre_sim.aiming import tap_on_row
from euchre_sim.autoplay import choose_row, play_until
from euchre_sim.handheld import spot_of
from euchre_sim.links import follow, link_in, link_to
from support.fit import watch_text
from support.hands import cards, position
from support.played import bars_on, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")
HAND = "JS JC AS KH 9C"


def rows(names):
    return [str(parse(name)) for name in names.split()]


def asking(switch_on, **options):
    handheld = switch_on(**options)
    handheld.app.go("menu")
    choose_row(handheld, "learn", "ask")
    return handheld


def all_bars(handheld):
    bars = bars_on(handheld)
    for _ in range(handheld.app.screen.pages - 1):
        handheld.app.screen.turn(1)
        bars += bars_on(handheld)
    return bars


def test_a_position_is_entered_by_fifteen_taps_and_every_call_gets_its_odds(switch_on):
    handheld = asking(switch_on, board="cyd")
    taps = [*rows(HAND + " 9D"), "seat", "2", "round", "1", "score0", "9", "score1", "7", "answer"]
    for row in taps:
        handheld.keys(tap_on_row(handheld, row))
    view = position(HAND, up="9D", bids=",".join(["pass"] * 6), dealer=1, score=(9, 7))
    best, _, odds = verdict(load_expert(), view)
    assert (len(taps), handheld.app.screen.best) == (15, best)
    assert sorted(all_bars(handheld)) == sorted(by_outcome(view.table.rules, each) for each in odds.values())


def test_the_arrows_go_through_the_grid_and_down_alone_reaches_every_choice(switch_on):
    handheld = asking(switch_on, game=2)
    screen, reached = handheld.app.screen, set()
    handheld.keys("right right down ok")
    assert screen.question["hand"] == cards("QH")
    for _ in screen.rows:
        handheld.keys("down")
        reached.add(screen.focus)
    assert len(reached) == len(screen.rows) == 28


def test_a_card_is_put_back_and_nothing_goes_on_until_six_are_picked(switch_on):
    handheld = asking(switch_on)
    question = handheld.app.screen.question
    choose_row(handheld, *rows("JS JC JS"), "next")
    assert (handheld.screen(), question["hand"]) == ("ask", cards("JC"))
    assert "Pick your five" in handheld.app.scene.toast[5][0][0]
    choose_row(handheld, *rows("JS AS KH 9C 9D"), "back", *rows("9C"), "next")
    assert handheld.screen() == "ask"
    choose_row(handheld, *rows("TC TD"), "back", "erase")
    assert (question["hand"], question["up"]) == (0, -1)


@pytest.mark.parametrize("game", range(5))
def test_random_taps_and_keys_enter_only_what_is_possible(switch_on, monkeypatch, game):
    misfits, chance = watch_text(monkeypatch), random.Random(game)
    options = {"board": ("pico", "picopad")[game % 2], "language": ("en", "pt")[game > 1], "large_print": game % 3 > 0}
    handheld = asking(switch_on, game=game, house_rules=(0, 31, 64, 672 * 63, 1)[game], **options)
    for _ in range(4):
        while handheld.screen() == "ask":
            choose_row(handheld, chance.choice([row for row in handheld.app.screen.rows if row.isdigit()]))
        for row in handheld.app.screen.rows[:-2]:
            choose_row(handheld, row)
            choose_row(handheld, chance.choice(handheld.app.screen.rows))
        choose_row(handheld, "answer")
        view = handheld.app.screen.view
        assert (view.seat, count(view.cards | 1 << view.table.up)) == (0, 6)
        assert max(view.score) < max(1, view.table.rules.target)
        assert len(all_bars(handheld)) == len(view.legal)
        choose_row(handheld, "back", "back", "erase")
    assert not misfits


@pytest.mark.parametrize("gap", [100, 400, 700])
def test_a_doubled_tap_does_not_put_a_card_back_and_a_later_one_does(switch_on, gap):
    handheld = asking(switch_on, board="cyd")
    tap, question = tap_on_row(handheld, *rows("JH")), handheld.app.screen.question
    for wait in (gap, 1000):
        handheld.tap(*spot_of(tap))
        handheld.run(wait)
    assert question["hand"] == cards("JH")
    handheld.keys(tap)
    assert not question["hand"]


def test_the_hand_is_played_out_with_cards_that_fit_the_passes_and_leaves_the_game_alone(switch_on, saves):
    store_game(saves, 3, 2)
    handheld = asking(switch_on)
    stored = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file() and path.name != "settings"}
    choose_row(handheld, *rows(HAND + " 9D"), "seat", "3", "round", "1", "answer", "play-it-out")
    hand = handheld.app.screen.session.hand
    assert (hand.dealt[0], hand.table.up, hand.table.dealer, hand.actions) == (cards(HAND), parse("9D"), 0, [PASS] * 7)
    assert count(sum(hand.dealt) | hand.kitty | 1 << hand.table.up) == 24
    assert all(normal.choose(hand.rewound(at).view([0, 0])) == PASS for at in range(7) if at != 3)
    assert switch_on().screen() == "menu"
    play_until(handheld, "trial-result")
    choose_row(handheld, "again")
    assert handheld.app.screen.session.hand.actions == [PASS] * 7
    handheld.keys("up")
    choose_row(handheld, "leave-trial")
    assert handheld.screen() == "answer"
    assert {path: path.read_bytes() for path in stored} == stored
    assert switch_on().screen() == "hand-result"


def test_a_link_leads_to_the_same_answer_under_its_own_rules(switch_on):
    handheld = asking(switch_on, game=2)
    choose_row(handheld, *rows("JK JC AS KH 9C 9D"), "score1", "7", "answer")
    link, shown = link_to(handheld.app)[0], words_on(handheld)
    assert link == "ask=9CJCKHASJK-9D-0-0-2-0-0-7"
    other = switch_on(game=4)
    follow(other.app, *link_in(f"Look: https://example.org/euchre/#{link}, and tell me."))
    other.settle()
    assert words_on(other) == shown
    choose_row(other, "back", "back")
    assert (other.screen(), len(other.app.screen.rows)) == ("ask", 28)


@pytest.mark.parametrize(
    "link",
    [
        "ask=",
        "ask=9CJCKHASAS-9D-0-0-0-0-0-0",
        "ask=9CJCKHAS9D-9D-0-0-0-0-0-0",
        "ask=9CJCKHAS-9D-0-0-0-0-0-0",
        "ask=9CJCKHASJK-9D-0-0-0-0-0-0",
        "ask=9CJCKHASKS-pass-0-0-0-0-0-0",
        "ask=9CJCKHASKS-9D-4-0-0-0-0-0",
        "ask=9CJCKHASKS-9D-3-0-4-0-0-0-0",
        "ask=9CJCKHASKS-9D-0-2-0-0-0-0",
        "ask=9CJCKHASKS-9D-0-0-9-0-0-0",
        "ask=9CJCKHASKS-9D-0-0-0-99999-0-0",
        "ask=9CJCKHASKS-9D-0-0-0-0-10-0",
        "ask=9CJCKHASKS-9D-0-0-0-0--1-0",
        "ask=9CJCKHASKS-9D-0-0-0-0-0",
        "challenge=",
        "challenge=0",
        "challenge=10000",
        "challenge=twelve",
    ],
)
def test_a_link_to_nowhere_changes_nothing(switch_on, link):
    handheld = switch_on()
    handheld.keys("ok")
    with pytest.raises(ValueError):  # noqa: PT011
        follow(handheld.app, *link_in("#" + link))
    assert handheld.screen() == "table"
