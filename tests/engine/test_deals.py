"""Deals are fair, and a code repeats them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import gamecode
from euchre.cards import cards_in
from euchre.dealing import deal
from euchre.game import SEED_LIMIT, Game
from euchre.notation import parse
from euchre.players import easy, normal
from euchre.rules import Rules
from support.hands import cards, play_out

DEALS = 30_000


@pytest.mark.parametrize("game", ["standard", "railroad", "cutthroat"])
def test_every_card_is_equally_likely_in_every_place(game):
    rules, seen = Rules(game), Counter()
    deck = 24 + rules.joker
    for number in range(DEALS):
        hand = deal(rules, number // 10, number % 10)
        buried = (1 << deck) - 1 - sum(hand.dealt) - (1 << hand.table.up)
        for place, held in enumerate([*hand.dealt, 1 << hand.table.up, buried]):
            seen.update((place, card) for card in cards_in(held))
    squares = []
    for place, size in enumerate([5] * rules.seats + [1, deck - 5 * rules.seats - 1]):
        share = size / deck
        squares += [(seen[place, card] - DEALS * share) ** 2 / (DEALS * share * (1 - share)) for card in range(deck)]
    assert max(squares) < 4.5**2  # standard deviations: a fair shuffle passes 999 times in 1,000
    assert 0.7 < sum(squares) / len(squares) < 1.3


def test_any_seat_may_deal_first():
    dealers = Counter(deal(Rules(), seed, 0).table.dealer for seed in range(4000))
    assert all(900 < dealers[seat] < 1100 for seat in range(4))


def test_deals_do_not_depend_on_what_was_played():
    games = [Game(Rules(), 7), Game(Rules(), 7)]
    for _ in range(2):
        for game, player in zip(games, (easy, normal), strict=True):
            play_out(game.hand, player.choose)
            game.next_hand()
        assert games[0].hand.dealt == games[1].hand.dealt


def test_the_shuffle_never_changes_since_saves_and_codes_hold_only_a_seed():
    hand = deal(*gamecode.decode("000-003-00N"), 0)
    assert (hand.table.dealer, hand.table.up) == (0, parse("JS"))
    assert hand.dealt[:2] == [cards("QS TH KC AD KD"), cards("AS TS QH 9C JD")]


@given(st.integers(0, 159), st.integers(0, SEED_LIMIT))
def test_a_code_reads_back_however_it_is_typed(packed, seed):
    rules = Rules.numbered(*divmod(packed, 32))
    code = gamecode.encode(rules, seed)
    for typed in (code, code.lower().replace("-", " "), code.replace("0", "O").replace("1", "l")):
        read, read_seed = gamecode.decode(typed)
        assert (read.numbers(), read_seed) == (rules.numbers(), seed)


@pytest.mark.parametrize("rules", [Rules("british"), Rules(deals=12, go_under=True, super_euchre=True)])
def test_one_wrong_character_or_a_swap_of_neighbours_is_caught(rules):
    code = gamecode.encode(rules, 123456789).replace("-", "")
    slips = {code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in gamecode.ALPHABET}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match=r"check character|that starts so has"):
            gamecode.decode(slip)


@pytest.mark.parametrize(("code", "cause"), [("ABC", "has 3"), ("000-003-00U", "'U' cannot"), ("", "has 0")])
def test_a_malformed_code_says_why(code, cause):
    with pytest.raises(ValueError, match=cause):
        gamecode.decode(code)
