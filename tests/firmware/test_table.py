"""Playing, by keys and by taps."""

import pytest

from euchre.actions import ORDER_ALONE, PASS
from euchre.cards import LEFT_BOWER, power
from euchre.notation import spell
from euchre.players import normal
from euchre.rules import GAME_TYPES
from euchre_handheld.table.slots import HAND, SCORES
from euchre_handheld.ui.runs import OK_KEY
from euchre_sim.autoplay import choose_row, next_key, next_tap, play_to, play_until
from support.hands import cards
from support.played import words_on


def under_cursor(handheld):
    return spell(handheld.app.screen.prompt.action())


def log(handheld):
    return bytes(handheld.app.session.log)


@pytest.fixture
def leading(switch_on):
    """The player has taken the first trick, and holds JS QS AD KD with spades as trump."""
    handheld = switch_on()
    return play_to(handheld, lambda view: len(view.table.plays) == 4)


def test_one_press_of_ok_deals_the_player_in(switch_on):
    handheld = switch_on()
    handheld.keys("ok")
    assert (handheld.screen(), under_cursor(handheld)) == ("table", "pass")


def test_up_and_down_pick_the_call_and_left_and_right_the_suit(switch_on):
    handheld = play_to(switch_on(), lambda view: view.table.round == 2 and view.legal[0] == PASS)
    calls = [spell(action) for action in handheld.view().legal]
    for keys, call in (("down", 1), ("right", 2), ("down", 5), ("right right", 4), ("left up", 3), ("up", 0)):
        handheld.keys(keys)
        assert under_cursor(handheld) == calls[call]


def test_the_cursor_skips_grey_cards_and_wraps(switch_on):
    handheld = switch_on()
    handheld.keys("ok down ok")
    seen = []
    for _ in range(6):
        handheld.keys("right")
        seen.append(under_cursor(handheld))
    assert seen == ["QS", "TH", "KC", "AD", "KD", "QS"]  # never the JS that was picked up


def test_a_fresh_up_pauses_and_a_held_one_does_not(switch_on):
    handheld = switch_on()
    handheld.keys("ok down down")
    handheld.board.hold("up", True)
    handheld.run(2000)
    handheld.board.hold("up", False)
    handheld.run(50)
    assert (handheld.screen(), under_cursor(handheld)) == ("table", "pass")
    handheld.keys("up")
    assert handheld.screen() == "pause"


def test_a_key_during_the_deal_hurries_it_and_commits_nothing(switch_on, saves):
    def time_to_prompt(handheld, hurrying):
        began = handheld.time.ms
        handheld.press("ok")
        while not handheld.view():
            handheld.press("ok") if hurrying else handheld.run(10)
        handheld.press("ok")  # a late one, inside the guard
        handheld.settle()
        assert len(log(handheld)) == 3
        for save in saves.iterdir():
            save.unlink()
        return handheld.time.ms - began

    assert time_to_prompt(switch_on(speed=1), True) < time_to_prompt(switch_on(speed=1), False) / 2


@pytest.mark.parametrize("game", range(len(GAME_TYPES)))
def test_a_whole_game_by_taps(switch_on, game):
    handheld = switch_on(seed=10 + game, game=game, house_rules=31 * (game % 2))
    for _ in range(600):
        if handheld.screen() == "game-result":
            break
        view, before = handheld.view(), len(log(handheld)) if handheld.view() else 0
        wanted = view and normal.choose(view)
        handheld.keys(next_tap(handheld))
        while view and len(log(handheld)) == before:  # that picked the suit, or asked about going alone
            handheld.keys(next_tap(handheld))
        assert not view or handheld.app.session.hand.actions[before] == wanted
    assert max(handheld.app.session.game.score()) >= handheld.app.session.game.rules.target


def test_a_game_at_the_default_speed_has_under_three_minutes_of_waiting(switch_on):
    handheld, waited = switch_on(seed=4, speed=1), 0
    while handheld.screen() != "game-result":
        handheld.press(next_key(handheld))
        began = handheld.time.ms
        handheld.settle()
        handheld.run(handheld.app.runs.spent_for(OK_KEY, OK_KEY))
        waited += handheld.time.ms - began
    assert handheld.app.session.game.number >= 10
    assert waited < 180_000  # on virtual time


@pytest.mark.parametrize(("first_late", "gap", "second_late", "obeyed"), [(400, 1400, 0, True), (0, 1200, 400, False)])
def test_a_hurry_is_timed_by_the_finger_though_a_save_keeps_ok_waiting(switch_on, first_late, gap, second_late, obeyed):
    handheld = switch_on(seed=4, speed=2)
    handheld.keys("ok")

    def press_unheard_for(ms):
        handheld.board.hold("ok", True)
        handheld.time.ms += ms
        handheld.press("ok")

    play_to(handheld, lambda view: len(view.table.plays) == 3)
    handheld.run(2000)
    log, began = handheld.app.session.log, handheld.time.ms
    press_unheard_for(first_late)
    while not handheld.view():
        handheld.app.screen.hurry()
        handheld.run(10)
    handheld.run(began + gap - handheld.time.ms)
    taken = len(log)
    press_unheard_for(second_late)
    handheld.run(300)
    assert (len(log) > taken) == obeyed


def test_a_forced_card_is_played_only_when_that_is_switched_on(switch_on):
    handheld = switch_on(auto_play=1)
    handheld.keys("ok")
    while handheld.view():
        assert len(handheld.view().legal) > 1
        handheld.keys(next_key(handheld))
    assert handheld.screen() == "hand-result"


def test_a_claim_takes_the_rest(switch_on):
    handheld = switch_on(seed=17)
    play_to(handheld, lambda _: getattr(handheld.app.screen.prompt, "claim", None))
    table = handheld.view().table
    due = table.tricks[0] + 5 - sum(table.tricks)
    handheld.keys("down ok")
    assert (handheld.screen(), table.tricks[0]) == ("hand-result", due)


def test_ok_skips_to_the_result_when_the_player_sits_out(switch_on):
    handheld = switch_on(speed=0)
    handheld.keys("ok")
    session = handheld.app.session
    session.use(session.hand.rewound(), bytes([PASS, ORDER_ALONE]))
    handheld.app.go("table")
    handheld.run(1500)
    assert handheld.screen() == "table"
    handheld.press("ok")
    assert handheld.screen() == "hand-result"


def test_undo_goes_back_through_real_choices_as_far_as_the_deal(leading):
    for undone in ("TH", "order"):  # the forced KC is passed over
        leading.keys("up")
        choose_row(leading, "undo")
        assert under_cursor(leading) == undone
        leading.keys("up" * (undone == "order"))
    leading.keys("up")
    assert "undo" not in leading.app.screen.rows
    assert leading.app.session.assisted


@pytest.mark.parametrize("keys", ["left up down ok", "left down ok"], ids=["from the pause menu", "at the table"])
def test_a_hint_moves_the_cursor_to_experts_choice(leading, keys):
    leading.keys(keys)
    choose_row(leading, "back")
    assert leading.app.screen.prompt.action() == leading.app.computers.choose(2, leading.view())
    assert leading.app.session.assisted


def test_a_deal_played_again_is_not_scored(leading, switch_on):
    play_until(leading, "hand-result")
    dealt, score = leading.app.session.hand.dealt, leading.app.session.game.score()
    choose_row(leading, "again")
    assert leading.app.session.hand.dealt == dealt
    handheld = switch_on()
    play_until(handheld, "hand-result", lambda view: ORDER_ALONE if ORDER_ALONE in view.legal else view.legal[0])
    assert handheld.app.session.hand.table.points() != score
    choose_row(handheld, "next")
    assert handheld.app.session.game.score_before == score


def test_a_replay_keeps_the_score_on_show_and_can_be_left(leading, switch_on):
    play_until(leading, "hand-result")
    result, score = bytes(leading.board.panel.pixels), leading.app.session.game.score()
    choose_row(leading, "again")
    assert leading.app.scene.items[SCORES][5][0] == [f"Us {score[0]}", f"Them {score[1]}"]
    leading.keys("up")
    choose_row(leading, "leave-replay")
    assert leading.board.panel.pixels == result == switch_on().board.panel.pixels


def test_the_prompt_names_what_ok_does_and_the_bowers_follow_a_suit_that_was_chosen(switch_on):
    def black_jack_after_red(view):
        table = view.table
        return table.round == 2 and view.legal[0] == PASS and view.cards & cards("JC JS") and table.up_suit in (1, 2)

    handheld = switch_on(seed=28)
    play_to(handheld, black_jack_after_red)
    felt, seen = handheld.app.screen.felt, set()

    def marks():
        return {details[0]: details[3] for *_, details in handheld.app.scene.items[HAND : HAND + 5] if details[3] >= 0}

    assert felt.status.startswith("Press OK to pass")
    assert marks() == {}
    for key in ("down", "right", "right"):
        handheld.keys(key)
        suit = handheld.app.screen.prompt.action() & 3
        assert felt.status.startswith("Make " + ("clubs", "diamonds", "hearts", "spades")[suit])
        assert marks() == {card: suit for card in felt.cards if power(card, suit) >= LEFT_BOWER}
        seen |= {card // 6 == suit for card in marks()}
    assert seen == {True, False}


def test_a_big_moment_is_over_within_a_second_and_blocks_no_key(switch_on):
    handheld = switch_on(seed=4)
    while not (handheld.screen() == "hand-result" and handheld.app.screen.busy()):
        rested = handheld.ready() and not handheld.app.runs.spent_for(OK_KEY, OK_KEY)
        handheld.press(next_key(handheld)) if rested else handheld.run(10)
    handheld.press("down")
    assert (handheld.app.screen.focus, handheld.app.screen.busy()) == (1, True)
    handheld.run(800)
    assert not handheld.app.screen.busy()
    handheld.keys("up")
    assert handheld.board.panel.pixels == switch_on().board.panel.pixels


def test_missing_weights_give_a_notice_and_normal_plays(switch_on, monkeypatch):
    monkeypatch.setattr("euchre_handheld.game.computers.WEIGHTS", "no such file")
    handheld = switch_on(partner=2)
    handheld.keys("ok")
    assert (handheld.screen(), handheld.app.screen.message) == ("notice", "no-expert")
    handheld.keys("ok")
    play_until(handheld, "hand-result")
    assert sum(handheld.app.session.game.score())


@pytest.mark.parametrize(("pressed_after_ms", "confirms"), [(0, False), (200, False), (270, True)])
def test_an_ok_that_waits_out_a_slow_save_counts_from_when_it_was_pressed(switch_on, pressed_after_ms, confirms):
    handheld = switch_on(speed=1)  # at Instant, the first OK would still be down
    files, write = handheld.app.files, handheld.app.files.write

    def slow_write(*arguments):
        if handheld.view():
            files.write = write
            handheld.time.ms += pressed_after_ms
            for down in (True, False):
                handheld.board.hold("ok", down)
                handheld.time.ms += 200
        return write(*arguments)

    files.write = slow_write
    handheld.keys("ok")
    handheld.run(1000)
    assert (len(log(handheld)) > 3) == confirms


def test_a_score_sheet_of_one_page_shows_its_hands(switch_on):
    handheld = switch_on()
    play_until(handheld, "hand-result")
    choose_row(handheld, "pause", "look-back", "score-sheet")
    assert "♠ You" in words_on(handheld)
