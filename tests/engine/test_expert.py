"""Expert's file, and the blunders that other programs' players are known for."""

import struct
from binascii import crc32
from pathlib import Path

import pytest

from euchre.actions import is_alone
from euchre.cards import NONE, cards_in, power
from euchre.dealing import deal
from euchre.expert import WEIGHTS, WeightsError, manners
from euchre.expert.choice import best_of, choose
from euchre.expert.player import Expert
from euchre.expert.usual import equal_sets
from euchre.notation import parse, spell
from euchre.players import normal, player
from euchre.points import POINT
from euchre.rules import Rules
from euchre.table import BIDDING, PLAYING
from euchre_host.match import match
from euchre_host.players import load_expert
from support.hands import hand_of, position, positions, simulated_gain
from support.micropython import on_micropython

ROUND_2 = "pass,pass,pass,pass"


def chosen_by(view, values):
    return spell(choose(view, lambda _, actions: [values[action] for action in actions]))


def choice(hand, score=(0, 0)):
    return spell(Expert().choose(hand.view(list(score))))


def test_it_does_not_ruff_with_the_left_bowers_only_guard():
    seats = ("9C", "AC", "TC", "JD 9H 9S QS KD")
    assert choice(hand_of(*seats, up="TS", actions=f"{ROUND_2},call H,9C,AC,TC")) not in ("9H", "JD")


def test_it_keeps_the_guard_in_second_seat_when_the_maker_leads_low():
    assert choice(hand_of("9C", "JD 9H 9S QS KD", up="TS", actions=f"{ROUND_2},call H,9C")) not in ("9H", "JD")


def test_equal_cards_have_one_value_and_the_highest_is_led_and_the_lowest_follows():
    expert, seen = load_expert(), 0
    for hand, score in positions(60, seed=6):
        view, table = hand.view(score), hand.table
        chosen, leading = expert.choose(view), table.phase == PLAYING and table.led == NONE
        for equals in (cards_in(some) for some in equal_sets(view) if some.bit_count() > 1):
            assert len(set(expert.values(view, equals))) == 1
            if chosen in equals:
                assert chosen == (max if leading else min)(equals, key=lambda card: power(card, table.trump))
                seen += 1
    assert seen > 100


@pytest.mark.parametrize(
    ("view", "surprising", "plain"),
    [
        (position("9H AS KC TC 9D", up="KH", bids="pass,order"), "9H", "AS"),
        (position("9H TS KS TD 9D", up="KH", bids="order", plays="AC 9C"), "9H", "9D"),
        (position("JD AS KS TC 9C", up="JH", bids="pass,pass,pass"), "pass", "order"),
        (position("AD AS KS AC 9C", up="QH", bids="pass,pass,pass"), "order", "pass"),
        (position("JH JD AH KH 9C", up="QH"), "order alone", "order"),
    ],
)
def test_a_play_that_looks_wrong_is_made_only_for_a_clear_gain(view, surprising, plain):
    def chosen(gain):
        values = dict.fromkeys(view.legal, -POINT) | {parse(plain): 0, parse(surprising): int(gain * POINT)}
        return chosen_by(view, values)

    assert (chosen(0.1), chosen(0.3)) == (plain, surprising)


@pytest.mark.parametrize(
    ("up", "bids", "call"), [("QH", "", "order"), ("QH", "pass", "order"), ("QD", ROUND_2, "call H")]
)
def test_it_never_makes_a_trump_of_which_it_would_hold_none(up, bids, call):
    view = position("AD AS KS AC 9C", up=up, bids=bids)
    assert chosen_by(view, dict.fromkeys(view.legal, 0) | {parse(call): 2 * POINT}) == "pass"


def test_a_near_tie_at_trick_four_is_ducked_when_a_euchre_needs_both_tricks():
    view = position("JS JD", up="QS", bids="pass,order", plays="AD 9D TD KD  9C AC TC KC  AH 9H QH TH  QC")
    for gain, card in (POINT // 50, "JD"), (POINT // 10, "JS"):
        assert chosen_by(view, {parse("JS"): gain, parse("JD"): 0}) == card


def test_the_makers_may_open_trump_and_a_defender_may_ruff_their_ace():
    assert not manners.cost(position("9H AS KC TC 9D", up="KH", bids="order"), parse("9H"))
    assert not manners.cost(position("9H TS KS TD 9D", up="KH", bids="order", plays="AC"), parse("9H"))


def test_a_forecast_gives_the_same_choice():
    expert = load_expert()
    for hand, score in positions(30, seed=7):
        view = hand.view(score)
        assert best_of(view, expert.foretell(view)) == expert.choose(view)


def test_it_does_not_turn_down_a_makeable_hand_when_the_opponents_need_one_point():
    hand = hand_of("", "", "", "KH TH AS 9C TD", up="QH", actions="pass,pass,pass")
    assert choice(hand, (9, 6)) == "order"


def test_it_does_not_lead_trump_when_only_partner_can_hold_any():
    seats = ("JH AH KH AS 9C", "KC QC KD QD 9D", "9H TH JD", "AC TC AD TD 9S")
    assert choice(hand_of(*seats, up="TS", actions=f"{ROUND_2},call H,JH,9D,9H,9S")) in ("AS", "9C")


def test_a_loner_leads_its_last_winner_before_its_loser():
    seats = ("JH JD AH KH 9C", "9H TH AC AD KD", "", "QH KC AS KS QD")
    actions = f"{ROUND_2},call H alone,JH,9H,QH,JD,TH,QD,AH,KD,KS"
    assert choice(hand_of(*seats, up="TS", actions=actions)) == "KH"


def cutthroat(*seats, actions):
    return hand_of(*seats, up="TS", dealer=2, game="cutthroat", actions=f"pass,pass,pass,{actions}")


def test_cutthroat_defenders_do_not_overtake_each_other_for_nothing():
    assert choice(cutthroat("KC", "9C", "9H QD 9D AS KS", actions="pass,call H,KC,9C"), (0, 0, 0)) != "9H"
    assert choice(cutthroat("9C", "KC", "AH KH QD 9D 9S", actions="call H,9C,KC"), (0, 0, 0)) not in ("AH", "KH")


def test_overtaking_so_as_to_lead_through_the_maker_gains_in_simulation():
    hand = cutthroat("9C", "KC", "AC QC JD 9H AS", actions="call H,9C,KC")
    assert choice(hand, (0, 0, 0)) == "AC"
    gain, margin = simulated_gain(hand, "AC", "QC", normal.choose, 500)
    assert gain > margin


def test_it_throws_the_lowest_of_a_suit_on_a_trick_that_is_lost():
    seats = ("TD", "9H AS KS AC KC", "AD KD QD 9D 9C")
    assert choice(hand_of(*seats, up="TS", actions=f"{ROUND_2},call H,TD,9H")) == "9D"


@pytest.mark.parametrize("game", ["standard", "british"])
def test_it_goes_alone_in_at_most_one_hand_in_six(game):
    expert, loners = load_expert(), 0
    for seed in range(2000):
        hand = deal(Rules(game, stick_the_dealer=True), seed, 0)
        while hand.table.phase == BIDDING:
            hand.apply(expert.choose(hand.view([0, 0])))
        loners += is_alone(hand.actions[-1])
    assert 2000 / 20 < loners <= 2000 / 6


def test_the_hosts_quicker_arithmetic_gives_the_same_integers():
    plain, quick = Expert(), load_expert()
    for hand, score in positions(6, seed=4):
        view = hand.view(score)
        assert plain.weigh(view, view.legal) == quick.weigh(view, view.legal)


def test_a_borrowed_buffer_is_used_and_changes_no_value():
    scratch = bytearray(b"\xff" * 2560)
    own, borrowing = Expert(), Expert(scratch=scratch)
    for hand, score in positions(1, seed=5):
        view = hand.view(score)
        assert own.weigh(view, view.legal) == borrowing.weigh(view, view.legal)
    assert set(scratch) != {0xFF}


def test_the_weights_fit_in_320_kb():
    assert Path(WEIGHTS).stat().st_size <= 320_000


@pytest.mark.parametrize("game", ["standard", "cutthroat"])
def test_a_decision_makes_few_reads_from_an_esp32s_flash(game):
    """The count depends on the file's length too: littlefs seeks soonest from a last block with a round number."""
    assert int(on_micropython("flash_reads", game, 40)) <= 280


def test_weights_from_an_earlier_release_are_refused_as_such(tmp_path):
    (tmp_path / "old.bin").write_bytes(b"EUW2" + struct.pack("<I", crc32(b"EUW2")))
    with pytest.raises(WeightsError, match="earlier release"):
        load_expert(tmp_path / "old.bin")


def test_missing_or_damaged_weights_are_refused(tmp_path):
    whole, path = Path(WEIGHTS).read_bytes(), tmp_path / "expert.bin"
    with pytest.raises(WeightsError, match="missing"):
        load_expert(path)
    for damaged in (b"", whole[:-1], whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:]):
        path.write_bytes(damaged)
        with pytest.raises(WeightsError, match="damaged"):
            load_expert(path)


def test_it_beats_normal_on_paired_deals():
    result = match(load_expert().choose, player("normal"), Rules(), 600, 20, whole_games=False)
    assert result.mean > result.margin
