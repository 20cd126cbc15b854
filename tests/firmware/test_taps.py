"""No tap does what was not meant, and every tap is answered. test_safe_hands.py tries the same at random."""

import pytest

from euchre.actions import CALL, ORDER, ORDER_ALONE, PASS, is_alone, is_card
from euchre.cards import NONE, cards_in
from euchre.table import BIDDING, DISCARDING, PLAYING
from euchre_handheld.table.slots import HAND, TRICK
from euchre_handheld.table.tools import HINT, UNDO
from euchre_handheld.ui.buttons import nearest
from euchre_sim.aiming import tap_at, tap_in, tap_on_row, tap_on_tool
from euchre_sim.autoplay import choose_row, next_key, next_tap, play_to, play_until
from euchre_sim.handheld import spot_of
from support.played import words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def log(handheld):
    return list(handheld.app.session.hand.actions)


def on_card(handheld, place):
    return tap_in(handheld.app.scene.items[HAND + place][:4])


@pytest.mark.parametrize("gap_ms", [300, 450, 600, 800, 1200])
def test_hurrying_with_ok_stops_at_the_players_turn_and_says_so(switch_on, gap_ms):
    handheld = switch_on(speed=0)
    for _ in range(20):
        handheld.press("ok")
        handheld.run(gap_ms - 90)
    assert (len(log(handheld)), "Wait a second" in words_on(handheld)) == (3, True)
    handheld.run(1400 - gap_ms)
    assert "Wait a second" not in words_on(handheld)
    handheld.press("ok")
    handheld.settle()
    assert len(log(handheld)) > 3


def test_an_arrow_ends_a_hurry_at_once(switch_on):
    handheld = switch_on(speed=0)
    while not handheld.view() or handheld.app.guarded():
        handheld.press("ok")
    handheld.press("down")
    handheld.press("ok")
    handheld.settle()
    assert log(handheld)[3] == ORDER


@pytest.mark.parametrize("board", ["pico", "picopad"])
def test_yes_never_comes_up_under_the_finger(switch_on, board):
    app = switch_on(board=board).app
    for x in range(0, app.scene.width, 40):
        for y in range(0, app.scene.height, 8):
            app.runs.meant(x, y)
            app.go("confirm", "reset", None)
            under = nearest(app.screen.boxes, x, y)
            assert under < 0 or app.screen.rows[under] == "reset-no"
            assert app.screen.rows[app.screen.focus] == "reset-no"


def test_a_tap_on_a_suit_picks_it_and_one_on_call_calls_it(switch_on):
    handheld = switch_on(board="cyd")
    play_to(handheld, lambda view: view.table.round == 2 and view.legal[0] == PASS)
    last_suit, bids, prompt = handheld.view().legal[3], handheld.view().table.bids, handheld.app.screen.prompt
    for place in (1, 0, 3):  # one suit, Back, and another
        handheld.keys(tap_in(prompt.boxes[place]))
    assert bids[-1] == PASS
    handheld.keys(tap_in(prompt.boxes[1]))
    assert bids[-1] == last_suit >= CALL


@pytest.mark.parametrize("changes", [(), ("rotation=90",)])
def test_no_one_spot_goes_alone_however_often_it_is_tapped(switch_on, changes):
    handheld = switch_on(board="cyd", changes=changes)
    choose_row(handheld, "new-game")
    x, y, width, height = handheld.app.screen.prompt.boxes[2]
    for across in range(x - 3, x + width, 8):
        handheld.keys(f"{tap_at(across, y + height // 2)} " * 2)
        assert len(log(handheld)) == 3
    while len(log(handheld)) == 3:
        handheld.keys(next_tap(handheld, lambda _: ORDER_ALONE))
    assert is_alone(log(handheld)[3])
    handheld.keys(tap_on_tool(handheld, UNDO))
    choose_row(handheld, "undo-yes")
    assert len(log(handheld)) == 3


def test_a_finger_is_told_once_that_help_is_noted(switch_on):
    handheld = switch_on()
    handheld.keys(tap_on_row(handheld, "new-game"))
    for answer, assisted in (("hint-no", False), ("hint-yes", True)):
        handheld.keys(tap_on_tool(handheld, HINT))
        handheld.keys(tap_on_row(handheld, answer))
        assert (handheld.screen(), handheld.app.session.assisted) == ("hint" if assisted else "table", assisted)
    handheld.keys(tap_on_row(handheld, "back"))
    handheld.keys(next_tap(handheld))
    handheld.keys(tap_on_tool(handheld, HINT))
    assert handheld.screen() == "hint"


def test_a_double_ok_on_hint_gives_the_hint_and_chooses_nothing(switch_on):
    handheld = switch_on()
    handheld.keys("ok down down down")
    handheld.press("ok")
    handheld.run(30)
    handheld.press("ok")
    handheld.settle()
    assert (len(log(handheld)), handheld.screen()) == (3, "hint")


def test_undo_from_a_result_by_taps_asks_first(switch_on):
    handheld = switch_on(board="cyd")
    play_until(handheld, "hand-result")
    choose_row(handheld, "pause", "undo", "undo-yes")
    assert handheld.view()


@pytest.mark.parametrize(("gap_ms", "screen"), [(200, "menu"), (450, "table")])
def test_the_tap_that_wakes_the_screen_does_nothing_else_and_the_next_one_counts(switch_on, gap_ms, screen):
    handheld = switch_on(board="cyd")
    handheld.run(61_000)
    for _ in range(2):
        assert handheld.screen() == "menu"
        handheld.tap(*spot_of(tap_on_row(handheld, "new-game")))
        handheld.run(gap_ms - 90)
    assert (handheld.screen(), handheld.app.hardware.brightness) == (screen, 3)


def test_no_spot_along_the_hand_is_dead(switch_on):
    handheld = switch_on(board="cyd", two_taps=1)
    play_to(handheld, lambda view: view.cards.bit_count() == 6)
    prompt, lifted = handheld.app.screen.prompt, []
    for y in (228, 260, 291):
        for x in range(42, 240, 3):
            prompt.marked = False
            handheld.keys(tap_at(x, y))
            lifted.append(prompt.marked)
    assert all(lifted)


def test_a_finger_that_rolls_on_a_card_plays_it(switch_on):
    handheld = play_to(switch_on(board="cyd"), lambda view: len(view.table.plays) == 4)
    (x, y), card = spot_of(on_card(handheld, 2)), handheld.app.screen.felt.cards[2]
    for rolled in range(0, 16, 3):
        handheld.board.touch.press(x, y - 7 + rolled)
        handheld.run(30)
    handheld.board.touch.lift()
    handheld.run(100)
    assert handheld.app.session.hand.table.plays[4] == card


@pytest.mark.parametrize(
    ("seed", "grey", "why"),
    [
        (3, lambda view, card: view.table.led >= 0, "You have clubs, so you must follow suit."),
        (45, lambda view, card: card // 6 == view.table.led, "is the left bower, so it counts as trump."),
        (3, lambda view, card: view.cards.bit_count() == 6, "You picked up the J♠, so discard another card."),
    ],
)
def test_a_grey_card_says_why_it_is_grey(switch_on, seed, grey, why):
    def greyed(view):
        held = cards_in(view.cards) if is_card(view.legal[0]) else []
        return [card for card in held if card not in view.legal and grey(view, card)]

    handheld = play_to(switch_on(seed, board="cyd"), greyed)
    before, felt = log(handheld), handheld.app.screen.felt
    handheld.keys(on_card(handheld, felt.cards.index(greyed(handheld.view())[0])))
    assert (log(handheld), felt.status[-len(why) :]) == (before, why)


def test_a_stray_tap_is_answered_and_leaves_the_question_up(switch_on):
    handheld = switch_on(board="cyd")
    choose_row(handheld, "new-game")
    handheld.keys(tap_in(handheld.app.screen.prompt.boxes[2]) + " tap:120,100")
    assert "go alone in spades?" in handheld.app.screen.felt.status
    assert handheld.app.scene.toast


@pytest.mark.parametrize("board", ["cyd", "picopad"])
def test_the_pause_menus_lasting_buttons_never_move(switch_on, board):
    handheld, places, kinds = switch_on(board=board), set(), set()
    while handheld.screen() != "hand-result":
        if handheld.view():
            handheld.app.screen.pause()
            places.add(tuple(handheld.app.screen.boxes[-4:]))
            kinds.add(len(handheld.app.screen.rows))
            handheld.app.close()
        handheld.keys(next_key(handheld))
    assert (len(places), len(kinds)) == (1, 2)


@pytest.mark.parametrize("gap_ms", [220, 500, 1000])
def test_two_thumbs_that_hurry_where_the_bids_will_be_choose_nothing(switch_on, gap_ms):
    handheld = switch_on(board="cyd", speed=0)
    handheld.tap(*spot_of(tap_on_row(handheld, "new-game")))
    for x in (180, 60) * 12:
        handheld.run(gap_ms - 90)
        handheld.tap(x, 200)
    assert (len(log(handheld)), bool(handheld.view())) == (3, True)


def test_the_top_edge_of_a_card_is_no_bid(switch_on):
    handheld = switch_on(board="cyd")
    choose_row(handheld, "new-game")
    handheld.keys("tap:120,233")
    assert len(log(handheld)) == 3


@pytest.mark.parametrize("keys", ["tap:120,60 " * 4, "right ok up ok left ok"])
def test_no_one_spot_and_no_other_arrow_gets_past_a_hand_over(switch_on, keys):
    handheld = switch_on()
    choose_row(handheld, "friends", "seats", "deal")
    handheld.keys(keys)
    assert (handheld.screen(), handheld.app.session.covered) == ("hand-over", True)


def test_friends_cannot_undo_a_hand_that_they_may_have_seen_in_past_games(switch_on):
    handheld = switch_on()
    choose_row(handheld, "friends", "seats", "deal")
    play_until(handheld, "hand-result")
    assert handheld.app.session.may_undo()
    choose_row(handheld, "pause", "menu", "continue", "pause")
    assert "undo" not in handheld.app.screen.rows


def test_a_verdict_outlasts_a_double_ok_and_is_then_left_by_one(switch_on):
    handheld = switch_on(large_print=1)
    choose_row(handheld, "learn", "practice", "bids")
    drill = handheld.app.screen.drill
    handheld.keys("down")
    for gap in (300, 1400, 0):
        assert handheld.screen() == ("verdict" if drill.asked else "puzzle")
        handheld.press("ok")
        handheld.run(gap)
    assert (drill.asked, drill.answer) == (1, NONE)


def test_the_first_character_of_a_code_can_be_put_right_by_itself(switch_on):
    handheld = switch_on(board="cyd")
    choose_row(handheld, "friends", "code")
    pad = handheld.app.screen
    keys = dict(zip(pad.alphabet, map(tap_in, pad.boxes[12:]), strict=True))
    handheld.keys(" ".join([*(keys[sign] for sign in "H4MJT23YC"), tap_in(pad.boxes[0]), keys["G"]]))
    assert "".join(pad.signs) == "G4MJT23YC"


def test_with_two_taps_the_first_lifts_a_card_and_a_tremor_does_not_play_it(switch_on):
    handheld = play_to(switch_on(board="cyd", two_taps=1), lambda view: len(view.table.plays) == 4)
    before, held = log(handheld), list(handheld.app.screen.felt.cards)
    handheld.keys(on_card(handheld, 0))
    for _ in range(3):
        handheld.tap(*spot_of(on_card(handheld, 2)))
    assert log(handheld) == before
    handheld.keys(on_card(handheld, 2))
    assert log(handheld)[len(before)] == held[2]


@pytest.mark.parametrize(("waits", "least_ms", "most_ms"), [(0, 1000, 1100), (1, 50_000, 50_000)])
def test_a_finished_trick_stays_a_second_or_until_the_player_goes_on(switch_on, waits, least_ms, most_ms):
    handheld = play_to(switch_on(speed=1, trick_waits=waits), lambda view: len(view.table.plays) == 3)
    handheld.run(2000)
    handheld.press("ok")
    seen = 0
    for _ in range(5100):
        handheld.run(10)
        seen += 10 * all(handheld.app.scene.items[TRICK : TRICK + 4])
    assert least_ms <= min(seen, 50_000) <= most_ms


def test_a_phones_back_key_leaves_the_prompts_speaking_of_taps(switch_on):
    handheld = switch_on()
    handheld.keys(tap_on_row(handheld, "new-game") + " back back")
    assert (handheld.screen(), handheld.app.tapping) == ("table", True)


@pytest.mark.parametrize("presses", [1, 2], ids=["once", "doubled"])
@pytest.mark.parametrize("phase", [BIDDING, DISCARDING, PLAYING])
def test_after_a_tap_ok_first_shows_the_cursor_and_only_then_chooses(switch_on, phase, presses):
    handheld = play_to(switch_on(), lambda view: view.table.phase == phase and len(view.legal) > 1)
    handheld.keys("tap:120,60")
    before, action = log(handheld), handheld.app.screen.prompt.action()
    for _ in range(presses):
        handheld.press("ok")
        handheld.run(150)
    handheld.run(2000)
    assert (log(handheld), handheld.app.tapping) == (before, False)
    handheld.keys("ok")
    assert log(handheld)[: len(before) + 1] == [*before, action]


def test_after_a_tap_ok_plays_a_card_that_is_already_marked(switch_on):
    handheld = play_to(switch_on(two_taps=1), lambda view: view.table.phase == PLAYING and len(view.legal) > 1)
    card, before = handheld.view().legal[-1], log(handheld)
    handheld.keys(on_card(handheld, handheld.app.screen.felt.cards.index(card)))
    assert log(handheld) == before
    handheld.keys("ok")
    assert log(handheld)[: len(before) + 1] == [*before, card]


def test_after_a_tap_ok_picks_no_unseen_card_for_expert(switch_on):
    handheld = switch_on()
    for row in ("learn", "ask"):
        handheld.keys(tap_on_row(handheld, row))
    handheld.keys("ok")
    assert handheld.app.screen.question["hand"] == 0
    handheld.keys("ok")
    assert len(cards_in(handheld.app.screen.question["hand"])) == 1


def test_ok_that_comes_to_hurry_a_tapped_card_does_not_skip_the_result(switch_on):
    handheld = play_to(switch_on(speed=2), lambda view: len(view.table.plays) == 19)
    handheld.run(2000)
    handheld.app.step(spot_of(on_card(handheld, 0)))
    handheld.run(1100)
    assert (handheld.screen(), handheld.app.guarded()) == ("hand-result", False)
    handheld.press("ok")
    handheld.run(2000)
    assert handheld.screen() == "hand-result"
