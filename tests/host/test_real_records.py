"""Records as people keep them: in shorthand, with gaps and slips, under other rules, and in matches."""

import json
import random
import re

import pytest

from euchre.cards import JOKER
from euchre.dealing import deal as dealt
from euchre.notation import spell
from euchre.players import normal
from euchre.rules import Rules
from euchre_host.records.export import _deal as exported
from euchre_host.records.reader import Record
from euchre_host.records.report import as_text
from euchre_host.records.review import review
from support.hands import play_out

# Seat 3 deals and takes the king of hearts. Seat 0 leads, and its side wins all but the first trick.
FOUR_TRICKS = "9s As Ts Qs / Kc 9c Tc 9h / Jh Th Ac Kh / Jd Qh 9d Qc / Ah Td Qd Js"
# The dealer, alone, wins every trick with five cards that are not the up card.
LONER = "9s Ts 9h / Jh Th 9c / Jd Tc Qc / Ah Kc 9d / Qh Td Qd"
EUCHRED_LONER = "As Ts 9s / Ac Tc 9c / Ad Td 9d / Ks Qs Js / Kc Qc Jc"
UNDER, BEST = {"receiver": 0, "cards": ["Kc", "Qs", "Jd"]}, {"sender": 1, "receiver": 3, "cards": ["Jh"]}


def deal(tricks=FOUR_TRICKS, calls="Order", up="Kh", **bidding):
    phases = [{"type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding}]
    phases.append({"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks.split("/")]})
    return {"initialState": {"dealer": 3, "upCard": up}, "phases": phases}


def loner(tricks=LONER, **more):
    return deal(tricks, "p p p o", isAlone=True, **more)


def reviewed(*deals, **ruleset):
    return review(Record("", [""] * 4, ruleset, [0, 0], list(deals)), None)


def result(*deals, **ruleset):
    """The score, or else what is wrong."""
    game = reviewed(*deals, **ruleset)
    as_text(game)
    return " ".join(game["errors"]) or game["score"]


def game(*deals, **metadata):
    return {"fileType": "Euchre Game Notation", "version": "1.6", "metadata": metadata, "deals": list(deals)}


@pytest.fixture
def saved(tmp_path):
    def saved(record):
        (tmp_path / "record").write_text(json.dumps(record))
        return tmp_path / "record"

    return saved


def played_hands(count):
    """Each as the engine scored it, and as a record without the hands."""
    for number in range(count):
        hand = dealt(Rules(stick_the_dealer=True), 5, number, 0)
        while hand.legal():
            hand.apply(normal.choose(hand.view([0, 0])))
        recorded = exported(0, hand)
        del recorded["initialState"]["playerCards"]
        recorded["phases"][0].pop("discard", None)
        yield hand.table, recorded


def test_calls_may_be_one_letter():
    assert reviewed(deal(calls="p P o")) == reviewed(deal(calls="Pass Pass Order"))
    assert result(deal(calls="p P o")) == [1, 0]


def test_generic_suits_score_as_the_real_ones_did():
    for table, recorded in played_hands(40):
        trump, next_suit = "cdhs"[table.trump], "shdc"[table.trump]
        greens = [suit for suit in "cdhs" if suit not in (trump, next_suit)]
        generic = dict(zip([trump, next_suit, *greens], "tngh", strict=True))
        text = re.sub(
            r'"(.)([cdhs])"', lambda card, suits=generic: f'"{card[1]}{suits[card[2]]}"', json.dumps(recorded)
        )
        assert result(json.loads(text)) == table.points()
        assert result(json.loads(text.replace(f'"{trump}"', '"x"'))) == table.points()
        assert result(json.loads(re.sub(f'"(.){trump}"', r'"\1t"', json.dumps(recorded)))) == table.points()


def test_a_hidden_card_is_refused_exactly_when_some_legal_card_would_change_the_result():
    chance, scored = random.Random(1), 0
    for table, recorded in played_hands(60):
        trick = chance.choice(recorded["phases"][1]["tricks"])
        at, results = chance.randrange(len(trick)), []
        for card in range(JOKER):
            trick[at] = spell(card)
            results.append(result(recorded))
        trick[at] = "Xx"
        if all(found == table.points() for found in results if isinstance(found, list)):
            assert result(recorded) == table.points()
            scored += 1
        else:
            assert "hangs on" in result(recorded)
    assert 30 < scored < 60


def test_whatever_is_hidden_nothing_false_is_shown():
    chance, scored = random.Random(2), 0
    for table, recorded in played_hands(100):
        for trick in recorded["phases"][1]["tricks"]:
            trick[:] = [chance.choice([card] * 12 + ["Xx", "X" + card[1], card[0] + "x"]) for card in trick]
        if isinstance(found := result(recorded), str):
            assert "on what the record leaves unknown" in found
            continue
        scored += 1
        assert found == table.points()
        plays = [play for trick in reviewed(recorded)["deals"][0]["tricks"] for play in trick]
        for play, seat, card in zip(plays, table.players, table.plays, strict=True):
            assert play["seat"] in (seat, None)
            assert play["card"] == spell(card) or "X" in play["card"]
    assert scored > 50


@pytest.mark.parametrize(
    ("recorded", "expected"),
    [
        (loner("9s Ts 9h / Jh Xx Xx / Jd Xx Xx / Ah Xx Xx / Kh Xx Xx"), [0, 4]),
        (deal(up="Xx"), [1, 0]),
        (deal(up="Xh"), [1, 0]),
        (deal("", "p " * 8, up="Xx"), [0, 0]),
    ],
)
def test_much_can_be_unknown_if_the_result_is_not(recorded, expected):
    assert result(recorded, std=False) == expected


def test_a_deal_of_unknown_cards_has_no_result():
    assert "on what the record leaves unknown" in result(deal(" / ".join(["Xx Xx Xx Xx"] * 5), up="Xx"))


def test_an_illegal_play_is_found_after_an_unknown_one():
    assert "trick 5, seat 0: this play is illegal" in result(
        loner("9s Ts 9h / Jh Xx 9c / Jd Tc Qc / Ah Kc 9d / Qh Th Qd")
    )


@pytest.mark.parametrize("discard", [{}, {"discard": "Kh"}, {"discard": "Xx"}, {"discard": "Ad"}])
def test_a_dealer_need_not_keep_the_up_card(euchre, saved, discard):
    printed = json.loads(euchre("review", saved(game(loner(**discard))), "--json"))
    assert printed["score"] == [0, 4]
    assert printed["deals"][0]["hands"][3] == ["JD", "9H", "JH", "QH", "AH"]


def test_a_discarded_up_card_is_gone():
    assert "KH has already been played or discarded" in result(deal(discard="Kh"))


@pytest.mark.parametrize(
    "rule", ["go_under", "partners_best", "farmers", "allow_no_trump", "fast_break", "four_trick_tokens"]
)
def test_a_rule_that_is_never_used_changes_nothing(rule):
    assert result(deal(), loner(), **{rule: True}, loner_euchred_score=4) == [1, 4]


@pytest.mark.parametrize(
    ("deals", "ruleset", "cause"),
    [
        ([deal(cardExchanges=[{"receiver": 0, "cards": ["9s"]}])], {"go_under": True}, "neither going under nor"),
        ([deal(cardExchanges=[UNDER])], {}, "its rules do not allow going under"),
        (
            [deal(cardExchanges=[UNDER | {"receiver": 1}])],
            {"go_under": True},
            "seat 1: goes under, but never had a turn",
        ),
        ([deal(cardExchanges=[UNDER, UNDER | {"receiver": 1}])], {"go_under": True}, "only one seat may go under"),
        ([loner(cardExchanges=[BEST])], {}, "its rules do not allow partner's best"),
        ([loner(cardExchanges=[BEST | {"cards": ["Ts"]}])], {"partners_best": True}, "TS cannot be in this hand"),
        ([loner(EUCHRED_LONER)], {"loner_euchred_score": 3}, "loner_euchred_score = 3"),
        ([deal(calls="p p p p n")], {"allow_no_trump": True}, "no trump, a rule that we lack"),
        ([deal(), loner()], {"loner_march_score": 5}, "Deal 2 is scored by a rule that we lack: loner_march_score = 5"),
        ([deal()] * 4, {"four_trick_tokens": True}, "Deal 4 is scored by"),
        (
            [deal("9s As Ts Qs / Ac 9c Tc Kc / Ad 9d Td 9h / Jh Th Qc Kh / Jd Qh Jc Qd")],
            {"fast_break": True},
            "fast_br",
        ),
    ],
)
def test_a_rule_that_we_lack_costs_the_deal_that_uses_it(deals, ruleset, cause):
    [error] = reviewed(*deals, **ruleset)["errors"]
    assert cause in error


def test_the_other_deals_are_reviewed_when_some_cannot_be(euchre, saved):
    record = saved(game(deal(), "AAEC", deal("9s As Ts Qs / Kc / Jh"), deal("9s As Ts Qs"), loner()))
    printed = euchre("review", record, fails="Deal 2 is a packed deal")
    assert "Deal 3, trick 2: it has 1 card, not 4.\nDeal 4 stops before" in printed
    assert "Score without 3 unreadable deals: Seat 0 and Seat 2 1, Seat 1 and Seat 3 4." in printed
    as_json = json.loads(euchre("review", record, "--json", fails="Deal 2").splitlines()[0])
    assert [(each["deal"], each["points"]) for each in as_json["deals"]] == [(1, [1, 0]), (4, None), (5, [0, 4])]


@pytest.mark.parametrize("seating", ["players", "playersOverride"])
def test_each_game_of_a_match_is_reviewed_with_its_own_seating(euchre, saved, seating):
    players = [{"id": name[0], "name": name} for name in ("Ana", "Bia", "Caio", "Davi")]
    games = [
        {seating: list("ABCD"), "gameData": game(deal(), players=["a", "b", "c", "d"])},
        {seating: list("ABCD"), "gameData": game(deal(), ruleset={"min_rank": 7})},
        {seating: list("ACBD"), "gameData": game(loner())},
    ]
    match = {"fileType": "Euchre Match Notation", "version": "1.1", "metadata": {"players": players}, "games": games}
    printed = euchre("review", saved(match), fails="Game 2. The record uses a rule that we lack: min_rank")
    assert re.findall("Final score: (.*)", printed) == [
        "Ana and Caio 1, Bia and Davi 0.",
        "Ana and Bia 0, Caio and Davi 4.",
    ]
    one = json.loads(euchre("review", saved(match | {"games": games[:1]}), "--json"))
    assert one["score"] == one["games"][0]["score"] == [1, 0]
    euchre("review", saved(match | {"games": []}), fails="no games")
    euchre("review", saved(match | {"version": "2.0"}), fails="version '2.0'")


def test_a_euchred_loner_gives_up_what_the_rules_say():
    assert [result(loner(EUCHRED_LONER), **rules) for rules in ({}, {"loner_euchred_score": 4})] == [[2, 0], [4, 0]]


@pytest.mark.parametrize(
    "left_out", [(), ("playerCards",), ("playerCards", "discard"), ("playerCards", "cardExchanges")]
)
def test_deals_with_exchanges_are_scored_as_they_were_played_however_little_is_recorded(left_out):
    chance, rules, exchanges = random.Random(1), Rules(stick_the_dealer=True, go_under=True, partners_best=True), 0
    for number in range(200):
        hand = play_out(dealt(rules, 7, number), lambda view: chance.choice(view.legal))
        written = exported(number, hand)
        exchanges += len(written["phases"][0].get("cardExchanges", ()))
        for name in left_out:
            written["initialState"].pop(name, None)
            written["phases"][0].pop(name, None)
        assert result(written, go_under=True, partners_best=True) == hand.table.points()
    assert exchanges > 80


def test_a_round_of_fixed_length_is_finished_after_its_last_deal():
    games = [reviewed(*[deal()] * length, num_deals=2) for length in (1, 2)]
    assert [(game["errors"], game["finished"]) for game in games] == [([], False), ([], True)]
