"""Two handhelds on a cable, as their people see them."""

import pytest

from euchre.table import OVER
from euchre_handheld.drivers.hardware import ASLEEP
from euchre_handheld.store import history
from euchre_handheld.store.statistics import Statistics
from euchre_sim.autopair import invite, until
from euchre_sim.autoplay import choose_row, next_key, play_until
from euchre_sim.line import plug, unplug
from support.pairs import Pair
from support.played import careless, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def both(tmp_path):
    return Pair(tmp_path)


def at_guests_card(both):
    """The guest is to play, and the inviter has seen all that came before."""
    both.start()
    both.play(lambda: both.guest.view() and both.guest.view().table.plays)
    until(both.inviter, both.inviter.waiting)
    return both.inviter, both.guest


def near_the_end(both):
    for end in (both.inviter, both.guest):
        end.app.session.game.score_before[:] = [9] * end.app.session.game.rules.sides


def test_the_guest_sees_the_inviters_rules_and_sits_at_the_bottom_as_you(tmp_path):
    both = Pair(tmp_path, game=2, house_rules=1, opponents=0)
    invite(both.inviter, both.guest)
    assert (
        "Will you be your friend's partner? "
        "The game is Railroad, to 10 points. The house rule is Stick the Dealer. The computers play at Easy."
    ) in words_on(both.guest)
    assert both.inviter.app.session is both.guest.app.session is None
    choose_row(both.guest, "accept")
    until(both.guest, lambda: both.screens() == ["table", "table"])
    session, felt = both.guest.app.session, both.guest.app.screen.felt
    assert (session.game.rules.game, session.opponents) == ("railroad", 0)
    assert (felt.places[2], felt.names[2], felt.names[0]) == (0, "You", "North")


def test_cutthroat_has_no_partner_and_plays_to_a_result_by_taps_and_four_keys(tmp_path):
    both = Pair(tmp_path, ("cyd", "pico-display"), game=4)
    choose_row(both.inviter, "friends", "cable")
    assert both.inviter.app.screen.rows == ("opponent", "join", "back")
    choose_row(both.inviter, "back", "back")
    inviter, _ = both.start("opponent")
    both.play(inviter.waiting)
    inviter.keys("tap:100,10")
    assert inviter.screen() == "pause"
    choose_row(inviter, "resume")
    near_the_end(both)
    both.play(lambda: both.screens() == ["game-result"] * 2)
    assert both.actions()[0] == both.actions()[1]


def test_no_game_is_replaced_without_its_owners_consent(both):
    inviter, guest = both.inviter, both.guest
    for end in (inviter, guest):
        end.keys("ok up")
        choose_row(end, "menu")
    games = [inviter.app.session, guest.app.session]
    invite(inviter, guest)
    choose_row(guest, "accept", "replace-no")
    guest.run(3000)
    choose_row(guest, "decline")
    until(inviter, lambda: inviter.app.screen.message == "declined")
    assert [inviter.app.session, guest.app.session] == games

    choose_row(inviter, "back", "partner", "replace-yes")
    choose_row(guest, "join")
    until(guest, lambda: not guest.waiting())
    choose_row(guest, "accept", "replace-yes")
    until(guest, lambda: both.screens() == ["table", "table"])
    assert inviter.app.session.terms == guest.app.session.terms


def test_an_invitation_that_is_withdrawn_goes_from_the_screen(both):
    invite(both.inviter, both.guest)
    choose_row(both.inviter, "back")
    until(both.guest, lambda: both.guest.app.screen.message == "listening")
    assert both.guest.app.screen.rows == ("back",)


def test_when_both_invite_one_is_asked(both):
    for end in (both.inviter, both.guest):
        choose_row(end, "friends", "cable", "partner")
    both.guest.run(1000)
    assert sorted(end.app.screen.message for end in (both.inviter, both.guest)) == ["invited", "offer"]


def test_a_thinking_friend_one_in_a_menu_and_a_pulled_cable_are_told_apart(both):
    inviter, guest = at_guests_card(both)
    inviter.run(5000)
    assert inviter.app.screen.felt.status == "North is thinking."
    guest.keys("up")
    inviter.run(500)
    assert inviter.app.screen.felt.status == "North is in a menu."
    guest.keys("ok right")
    cursor, actions = guest.app.screen.prompt.focus, both.actions()
    unplug(guest.board.port)
    inviter.run(2500)
    assert [end.app.screen.message for end in (inviter, guest)] == ["silence", "silence"]
    choose_row(inviter, "pause", "resume")
    plug(inviter.board.port, guest.board.port)
    until(guest, lambda: both.screens() == ["table", "table"])
    assert (guest.app.screen.prompt.focus, both.actions()) == (cursor, actions)


@pytest.mark.parametrize("power_cut", [False, True])
@pytest.mark.parametrize("row", ["learn", "my-game", "challenge"])
def test_the_link_rests_beside_other_pursuits_and_no_card_is_lost(both, row, power_cut):
    inviter, guest = at_guests_card(both)
    both.play(inviter.view)
    guest.keys("up")
    choose_row(guest, "menu")
    shown = len(guest.app.session.log)
    inviter.keys("ok")
    until(inviter, lambda: len(guest.app.session.agreement.hand.actions) > shown)
    heard = list(guest.app.session.agreement.hand.actions)
    choose_row(guest, row)
    until(inviter, lambda: inviter.screen() == "no-link")
    assert not guest.app.session.agreement
    guest.app.session.save(guest.app.files)
    if power_cut:
        both.power_cycle(1)
    inviter, guest = both.inviter, both.guest
    unplug(inviter.board.port)
    guest.app.go("table")
    until(guest, lambda: both.actions()[1] == heard)
    plug(inviter.board.port, guest.board.port)
    until(inviter, lambda: both.screens() == ["table", "table"])
    both.play(lambda: both.screens() == ["hand-result", "hand-result"])
    assert both.actions()[0] == both.actions()[1]


def test_the_link_rests_while_a_choice_is_tried_again_and_the_game_goes_on_after_it(both):
    inviter, guest = both.start()
    both.play(lambda: both.screens() == ["hand-result", "hand-result"], careless)
    first_hand = both.actions()[0]
    choose_row(guest, "review")
    guest.keys("ok")
    choose_row(guest, "try-it-again")
    assert not guest.app.session.agreement
    play_until(guest, "trial-result")
    assert not guest.app.session.agreement
    choose_row(guest, "done", "back")
    guest.keys("back")
    for end in (inviter, guest):
        choose_row(end, "next")
    both.play(lambda: both.screens() == ["hand-result", "hand-result"])
    assert both.actions()[0] == both.actions()[1] != first_hand


def test_there_is_no_help_and_no_code_and_the_pause_menu_opens_while_waiting(both):
    inviter, guest = at_guests_card(both)
    inviter.keys("ok ok up")
    pause = inviter.app.screen
    assert pause.rows == ("resume", "stand-in", "look-back", "options", "help", "menu")
    assert pause.note("resume") == ""
    assert not guest.app.session.may_hint()
    choose_row(inviter, "resume")
    both.play(lambda: guest.screen() == "hand-result")
    assert guest.app.screen.rows == ("next", "review", "all-hands", "pause")  # and no Replay


def test_an_action_that_was_sent_and_never_saved_comes_back_from_the_other_end(both):
    inviter, guest = at_guests_card(both)
    guest.app.files.write = lambda *_: False
    card = guest.app.screen.prompt.action()
    guest.keys("ok")
    until(inviter, lambda: inviter.view() or guest.view())
    actions = both.actions()
    both.power_cycle(1)
    assert card not in both.actions()[1]
    assert not both.guest.view()
    until(both.guest, lambda: both.actions() == actions)
    assert card in actions[1]


def test_an_end_that_has_lost_whole_hands_is_given_them_from_the_history(both):
    _, guest = both.start()
    guest.app.files.write = lambda *_: False
    both.play(lambda: guest.app.session.game.number == 2 and guest.view())
    score = guest.app.session.game.score()
    both.power_cycle(1)
    both.power_cycle(0)
    session = both.guest.app.session
    assert session.game.number == 0
    both.play(lambda: session.game.number == 2 and both.guest.view())
    assert session.game.score() == score


def test_a_hand_waits_for_someone_on_the_result_and_a_move_wakes_a_sleeper(both):
    inviter, guest = both.start()
    while inviter.app.session.hand.table.phase != OVER or guest.app.session.hand.table.phase != OVER:
        for end in (inviter, guest):
            end.keys(next_key(end)) if end.view() else end.run(50)
    until(guest, lambda: both.screens() == ["hand-result"] * 2)
    inviter.keys("ok")
    inviter.run(181_000)
    assert (inviter.app.screen.felt.status, both.actions()[0]) == ("North is reading the result.", [])
    assert inviter.app.hardware.brightness == ASLEEP
    guest.keys("ok ok")
    both.play(lambda: both.actions()[0])
    assert inviter.app.hardware.brightness >= 0


@pytest.mark.parametrize("stays", [0, 1])
def test_either_may_give_the_seat_to_a_computer_and_the_other_is_told(both, stays):
    ends = at_guests_card(both)
    unplug(ends[0].board.port)
    until(ends[stays], lambda: both.screens() == ["no-link"] * 2)
    choose_row(ends[stays], "computer", "stand-in-yes")
    actions = both.actions()[1 - stays]
    both.power_cycle(stays)
    stayer, other = (both.guest, both.inviter) if stays else (both.inviter, both.guest)
    play_until(stayer, "hand-result")
    assert (other.app.screen.message, both.actions()[1 - stays]) == ("gone", actions)
    choose_row(other, "computer", "stand-in-yes")
    play_until(other, "hand-result")


def test_a_linked_game_is_exported_and_not_counted_and_a_rematch_asks(both, euchre, tmp_path):
    inviter, guest = both.start("opponent")
    near_the_end(both)
    both.play(lambda: both.screens() == ["game-result"] * 2)
    for end, folder in ((inviter, "0"), (guest, "1")):
        assert Statistics(end.app.files).latest[0] == 0
        assert {history.PastHand(hand).people for hand in history.records(end.app.files, 1)} == {3}
        assert "game-0001" in euchre("export", "--state", tmp_path / folder, tmp_path)
    finished = inviter.app.session
    choose_row(guest, "new-game")
    until(inviter, lambda: inviter.screen() == "lobby" and not inviter.waiting())
    assert inviter.app.session is finished
    choose_row(inviter, "accept")
    until(guest, lambda: both.screens() == ["table", "table"])
    assert inviter.app.session.terms == guest.app.session.terms != finished.terms  # though the seed is the same
    assert (inviter.app.session.viewer, guest.app.session.viewer) == (1, 0)


def test_a_board_without_pins_does_not_offer_the_cable(switch_on):
    handheld = switch_on(changes=["link_tx=none", "link_rx=none"])
    choose_row(handheld, "friends")
    assert handheld.app.screen.rows == ("seats", "code", "back")


def test_a_game_alone_leaves_the_pins_untouched(switch_on):
    handheld = switch_on()
    handheld.keys("ok ok")
    assert handheld.app.hardware.uart is None
