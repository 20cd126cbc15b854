"""League rounds and kitchen-table rules on the handheld, by keys and by taps."""

import random

import pytest

from euchre import gamecode
from euchre.actions import GO_UNDER
from euchre.game import Game
from euchre.players import normal
from euchre.presets import PRESETS, preset_number, with_rule
from euchre.rules import HOUSE_RULES, Rules
from euchre.table import GIVING, GOING_UNDER, PLAYING, SHEDDING
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.options.rule_group import GROUPS
from euchre_handheld.store import statistics
from euchre_handheld.table.asking import ask_for
from euchre_sim.aiming import tap_in
from euchre_sim.autopair import invite, until
from euchre_sim.autoplay import choose_row, next_key, play_to, play_until
from euchre_sim.live import Live
from support.hands import random_action, random_rules
from support.pairs import Pair
from support.played import bars_on, store_game, words_on

pytestmark = pytest.mark.usefixtures("unpainted")

KITCHEN = preset_number("kitchen-table")
FOUR_LOW_CARDS, UNDER_AND_ALONE = 125, 6  # seeds of first hands in which the player has those


def wins_and_games(kept):
    return tuple(sum(kept.totals(row)[count] for row in range(30)) for count in (statistics.WINS, statistics.GAMES))


def phases_met(handheld, screen):
    """Plays to that screen, and returns the phases in which the player chose."""
    phases = set()
    play_until(handheld, screen, lambda view: phases.add(view.table.phase) or normal.choose(view))
    return phases


@pytest.mark.parametrize("board", ["pico", "cyd"])
def test_a_league_round_is_eight_hands_with_a_power_cut_in_it(switch_on, board):
    handheld = switch_on(board=board)
    choose_row(handheld, "options", "house-rules", "league-round", "back", "back", "new-game")
    for number in range(1, 9):
        handheld = switch_on(board=board) if number == 5 else handheld
        assert f"Hand {number}/8" in words_on(handheld)
        play_until(handheld, "hand-result")
        choose_row(handheld, "next")
    assert handheld.screen() == "game-result"
    assert wins_and_games(statistics.Statistics(handheld.app.files))[1] == 1


@pytest.mark.parametrize("board", ["pico", "cyd"])
def test_the_player_goes_under_and_both_gives_and_takes_partners_best(switch_on, board):
    handheld = switch_on(FOUR_LOW_CARDS, board, two_taps=1)
    choose_row(handheld, "options", "house-rules", "kitchen-table", "back", "back", "new-game")
    phases = phases_met(handheld, "game-result")
    handheld.app.new_seed = lambda: UNDER_AND_ALONE
    choose_row(handheld, "new-game")
    assert phases | phases_met(handheld, "game-result") >= {GOING_UNDER, GIVING, SHEDDING}


def test_a_tied_round_counts_as_a_game_that_nobody_won(switch_on, saves):
    rules = Rules(deals=8)
    session = next(
        each
        for seed in range(99)
        if (each := store_game(saves, seed, 99, rules=rules, choose=normal.choose)).game.winner() < 0
    )
    handheld = switch_on()
    wins, games = wins_and_games(statistics.Statistics(handheld.app.files))
    choose_row(handheld, "next")
    assert f"The round ends in a tie, at {session.game.score()[0]} points each." in words_on(handheld)
    choose_row(handheld, "menu", "learn", "past-games")
    assert "Tied" in words_on(handheld)
    kept = statistics.Statistics(handheld.app.files)
    assert (wins_and_games(kept), kept.latest[-2:]) == ((wins, games), [1, 0])


def test_going_under_survives_a_power_cut_and_can_be_undone_a_card_at_a_time(switch_on):
    handheld = play_to(switch_on(FOUR_LOW_CARDS, house_rules=KITCHEN), lambda view: view.table.to_swap == 1)
    held, handheld = handheld.view().cards, switch_on()
    assert (handheld.view().cards, handheld.view().table.to_swap) == (held, 1)
    for to_swap in (2, 3, 0):
        ask_for(handheld.app, handheld.app.session, "undo")
        handheld.settle()
        assert handheld.view().table.to_swap == to_swap
    assert handheld.app.screen.prompt.action() == GO_UNDER


def test_a_hint_and_the_review_price_going_under(switch_on):
    handheld = play_to(switch_on(FOUR_LOW_CARDS, house_rules=KITCHEN), lambda view: GO_UNDER in view.legal)
    ask_for(handheld.app, handheld.app.session, "hint")
    handheld.settle()
    assert len(bars_on(handheld)) > 1
    choose_row(handheld, "back")
    assert handheld.app.screen.prompt.action() == GO_UNDER
    at = len(handheld.app.session.log)
    play_until(handheld, "hand-result", lambda view: view.legal[0])
    choose_row(handheld, "review")
    assert "Well played" not in words_on(handheld)
    handheld.keys("ok")
    assert handheld.app.trail[-2].focus == at + 1
    assert "Go under instead." in words_on(handheld)


def test_the_review_shows_five_cards_a_seat_through_both_exchanges(switch_on):
    handheld = switch_on(UNDER_AND_ALONE, house_rules=KITCHEN)
    play_until(handheld, "hand-result")
    hand = handheld.app.session.hand
    choose_row(handheld, "review")
    for _ in hand.actions:
        handheld.keys("right")
        rows = [item[5][2] for item in handheld.app.scene.items[10:14]]
        assert max(map(len, rows)) == 5
    assert set(hand.table.plays) <= {card for row in rows for card in row}


@pytest.mark.parametrize("seed", range(6))
def test_hints_reviews_and_looking_back_work_in_wild_play_under_any_rules(switch_on, faults, seed):
    chance = random.Random(seed)
    game, number = random_rules(chance, every_rule=True).numbers()
    number = with_rule(with_rule(number, "go_under", 1), "target", 5)
    levels = {"partner": seed % 3, "opponents": chance.randrange(3), "language": chance.choice(["en", "pt"])}
    handheld = switch_on(seed, game=game, house_rules=number, **levels)
    app = handheld.app
    choose_row(handheld, "new-game")
    while handheld.screen() != "game-result":
        if view := handheld.view():
            if len(view.legal) > 1:
                ask_for(app, app.session, "hint")
                handheld.settle()
            wanted, made = random_action(chance, view.legal), len(app.session.log)
            while len(app.session.log) == made and handheld.screen() != "hand-result":
                handheld.keys(next_key(handheld, lambda _, wanted=wanted: wanted))
        if handheld.screen() == "hand-result":
            for route in ("all-hands", "bidding", "score-sheet", "review"):
                app.open(route, app.session)
                handheld.keys("right " * len(app.session.log) * (route == "review"))
                app.go("hand-result")
                handheld.settle()
        if not handheld.view():
            handheld.keys(next_key(handheld))
        assert not faults
    for route in ("skill", "past-hands"):
        app.open(route, app.session.number)
        handheld.settle()
        assert handheld.screen() == route


def test_friends_are_told_of_an_exchange_but_never_of_its_cards(switch_on):
    handheld, told = switch_on(UNDER_AND_ALONE, house_rules=KITCHEN), ""
    handheld.app.people = 15
    handheld.keys("ok")
    hand = handheld.app.session.hand
    while hand.table.phase != PLAYING or handheld.screen() != "hand-over":
        handheld.keys(next_key(handheld))
        told += " ".join(handheld.app.screen.news()) if handheld.screen() == "hand-over" else ""
    assert "South went under." in told
    assert "North gave the loner a card." in told
    assert [card for card in range(24) if card_name(card) in told] == [hand.table.up]


def test_a_linked_game_has_both_exchanges_and_its_guest_is_told_the_rules(tmp_path):
    both, phases = Pair(tmp_path, house_rules=with_rule(KITCHEN, "deals", 8)), set()
    both.inviter.app.new_seed = lambda: UNDER_AND_ALONE
    invite(both.inviter, both.guest)
    told = "for a round of 8 hands. The house rules are Farmer's Hand, Go Under, Partner's Best and Ace No Face."
    assert told in words_on(both.guest)
    choose_row(both.guest, "accept")
    until(both.guest, lambda: both.screens() == ["table", "table"])
    both.play(
        lambda: both.screens() == ["game-result"] * 2, lambda view: phases.add(view.table.phase) or normal.choose(view)
    )
    assert both.inviter.app.session.game.score() == both.guest.app.session.game.score()
    assert phases >= {GIVING, SHEDDING}


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        (Rules(stick_the_dealer=True), ""),
        (Rules("british"), ""),
        (Rules(defend_alone=True), "The house rule is Defend Alone."),
        (Rules("railroad", target=7), "The game is Railroad, to 7 points."),
    ],
)
def test_a_code_with_unusual_rules_says_them_before_its_game_starts(switch_on, rules, told):
    handheld = switch_on()
    choose_row(handheld, "friends", "code")
    assert Live(handheld).paste(f"Try {gamecode.encode(rules, 99).lower()} tonight")
    handheld.keys("ok")
    if told:
        assert told in words_on(handheld)
        assert handheld.app.session is None
        handheld.keys("ok")
    game = handheld.app.session.game
    assert (game.rules.numbers(), game.hand.dealt) == (rules.numbers(), Game(rules, 99).hand.dealt)


@pytest.mark.parametrize("first_try", ["0PBV0NG1020", "0PBV0NG1020X"])
def test_a_finger_mends_a_code_that_was_refused_and_loses_none_of_it(switch_on, first_try):
    handheld = switch_on(board="cyd")
    choose_row(handheld, "friends", "code")
    pad = handheld.app.screen

    def tap(*places):
        for place in places:
            handheld.run(2000)
            handheld.keys(tap_in(pad.boxes[place]))

    def keys_of(signs):
        return [gamecode.ALPHABET.index(sign) - len(gamecode.ALPHABET) for sign in signs]

    play = -len(gamecode.ALPHABET) - 1
    tap(*keys_of(first_try), play, *keys_of("W"))
    assert "".join(pad.signs) == first_try.ljust(12, "W")
    tap(11, *keys_of("W"), play)
    assert handheld.screen() == "code-rules"


def test_a_long_code_can_be_turned_in_by_the_arrows(switch_on):
    handheld, rules = switch_on(), Rules(deals=12, super_euchre=True)
    choose_row(handheld, "friends", "code")
    for sign in gamecode.encode(rules, 5).replace("-", ""):
        handheld.keys("up " * gamecode.ALPHABET.index(sign) + "right")
    handheld.keys("ok ok")
    assert vars(handheld.app.session.game.rules) == vars(rules)


def test_every_rule_is_in_one_group_and_is_kept(switch_on):
    handheld = switch_on()
    choose_row(handheld, "options", "house-rules", "length", "7")
    for group, names in GROUPS:
        choose_row(handheld, group)
        for name in names:
            choose_row(handheld, name, "1")
        choose_row(handheld, "back")
    assert vars(switch_on().app.settings.rules()) == vars(Rules(deals=12, **dict.fromkeys(HOUSE_RULES, True)))


def test_a_preset_has_its_tick_until_a_single_rule_is_changed(switch_on):
    handheld = switch_on()
    choose_row(handheld, "options", "house-rules")
    for name, _ in PRESETS:
        choose_row(handheld, name)
        assert (words_on(handheld).count("✓"), handheld.app.screen.label(name)[-1]) == (1, "✓")
    choose_row(handheld, "length", "0")
    assert "✓" not in words_on(handheld)
    choose_row(handheld, "length", "2")
    assert handheld.app.settings.house_rules == KITCHEN


def test_practice_finds_puzzles_with_a_price_for_every_answer(switch_on):
    handheld = switch_on(house_rules=KITCHEN)
    choose_row(handheld, "learn", "practice", "bids")
    assert min(handheld.app.screen.drill.costs.values()) == 0
