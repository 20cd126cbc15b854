"""A reason must be true, and must tell the two choices apart. support/reason_checks.py has what each one claims."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from euchre.actions import CALL, PASS
from euchre.cards import NONE
from euchre.coach import reasons
from euchre.coach.scores import by_outcome, percent
from euchre.dealing import deal
from euchre.expert import grading
from euchre.expert.results import RESULTS, kinds
from euchre.game import SEED_LIMIT, Game
from euchre.gamecode import decode
from euchre.notation import SUITS, parse, spell
from euchre.points import EVEN
from euchre.rules import Rules
from euchre.table import BIDDING, OVER
from euchre_handheld.coach.reasons import text_of, worded
from euchre_handheld.ui.texts import read_text
from euchre_host.explaining import reason_for, sentence
from euchre_host.outcomes import points_of
from euchre_host.players import load_expert
from euchre_host.translations import LANGUAGES
from support.hands import hand_of, random_action, random_rules
from support.reason_checks import CHECKS, Spot

ROUND_2 = "pass,pass,pass,pass"
expert = cache(load_expert)


@cache
def texts(language, topic):
    return dict(line.split("=", 1) for line in read_text(language, "coach/" + topic).decode().splitlines())


def plain(value):
    if isinstance(value, str):
        return int(value) if value.isdigit() else value
    return spell(value) if value < CALL else SUITS[value - CALL]


def plan_of(view, best):
    waits = best == PASS and view.table.phase == BIDDING and view.table.round == 1
    return expert().choose(reasons.second_round(view)) if waits else NONE


def checked(hand, score, verdict, rival):
    """The reason, once each of its facts has been found true."""
    view, (best, costs, odds) = hand.view(score), verdict
    plan = plan_of(view, best)
    topic, facts = reasons.reason(view, verdict, rival, plan)
    spot = Spot(hand, score, best, rival, odds, plan)
    for key, *values in facts:
        assert CHECKS[topic][key](spot, *map(plain, values)), (key, values, vars(spot))
        assert key not in ("close-choice", "too-close-to-call") or costs[rival] < EVEN
        assert key != "by-custom" or not costs[rival]
    return topic, facts, costs[rival]


@pytest.fixture(scope="module")
def given():
    """The reason against every other choice, in sound and in wild play, under any rules and at any score."""
    chance, found = random.Random(5), []
    for number in range(1300):
        rules = random_rules(chance, every_rule=True) if number % 3 else Rules(stick_the_dealer=number % 2)
        hand, most = deal(rules, chance.randrange(SEED_LIMIT), chance.randrange(4)), rules.target or 20
        score = [most - 1 - min(chance.choices(range(most), k=2)) for _ in range(rules.sides)]
        while hand.table.phase != OVER:
            legal = hand.legal()
            if len(legal) == 1 and number:
                hand.apply(legal[0])
                continue
            verdict = grading.verdict(expert(), hand.view(score))
            found += [checked(hand, score, verdict, each) for each in legal if each != verdict[0] or len(legal) == 1]
            hand.apply(verdict[0] if chance.random() < 0.9 else random_action(chance, legal))
    return found


def test_every_text_is_given_and_has_a_check_that_it_passes(given):
    said = {(topic, fact[0]) for topic, facts, _ in given for fact in facts}
    written = {(topic, key) for topic in CHECKS for key in texts("en", topic)}
    assert written == {(topic, key) for topic, checks in CHECKS.items() for key in checks}
    assert sorted(written - said) == []


def test_a_choice_that_is_really_worse_seldom_gets_only_the_odds(given):
    bare = Counter("odds" in facts[0][0] for _, facts, cost in given if cost >= EVEN)
    print(f"{bare[True]} of {bare.total()} reasons have no maxim")
    assert bare[True] < 0.05 * bare.total()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_is_one_or_two_whole_sentences_with_no_number_that_looks_like_a_card(given, language):
    for topic, facts in {(topic, tuple(facts)) for topic, facts, _ in given[::7]}:
        text = worded(language, topic, facts)
        assert re.fullmatch(r"([^.{]+\. ?){1,2}", text), text
        assert not re.search(r"(?<![\d])[1-8] ?[♣♦♥♠]", text), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_is_found_whole_though_its_file_is_read_in_pieces(language):
    for topic in (*CHECKS, "partner"):
        assert {key: text_of(language, topic, key) for key in texts(language, topic)} == texts(language, topic)
        assert text_of(language, topic, "no-such-reason") == ""


def test_a_reason_that_has_no_words_is_an_error_that_names_it():
    with pytest.raises(KeyError, match="no-such-reason"):
        worded("en", "any", [("no-such-reason",)])


def test_reasons_are_read_from_a_file_as_notepad_saves_it(tmp_path, monkeypatch):
    (path := tmp_path / "coach" / "text" / "any.txt").parent.mkdir(parents=True)
    written = {f"reason{length}": "é" * length for length in range(1, 200, 7)}
    path.write_bytes("\r\n".join(f"{key}={text}" for key, text in written.items()).encode("utf-8-sig"))
    monkeypatch.setitem(text_of.__globals__, "FOLDER", f"{tmp_path}/")
    assert {key: text_of("en", "any", key) for key in written} == written


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_partners_reason_takes_the_same_values_as_ones_own(language):
    own = {key: text for topic in CHECKS for key, text in texts(language, topic).items()}
    for key, text in texts(language, "partner").items():
        assert text.count("{") == own[key].count("{"), key


def test_outcomes_are_the_points_that_the_rules_give():
    for rules in (Rules(), Rules("cutthroat")):
        for result in [*range(rules.sides * kinds(rules)), RESULTS - 1]:
            ours, *others = points_of(rules, result)
            outcome = 3 - min(3, ours) if ours else 3 + min(3, max(others))
            assert by_outcome(rules, [at == result for at in range(RESULTS)]).index(1) == outcome
    assert [percent(chance) for chance in (0, 1, 504, 999, 1000)] == [0, 1, 50, 99, 100]


def said_of(hand, score=(0, 0), taken=None):
    view = hand.view(list(score))
    verdict = grading.verdict(expert(), view)
    return spell(verdict[0]), sentence(expert(), view, verdict, parse(taken) if taken else NONE)


@pytest.mark.parametrize(
    ("hand", "score", "taken", "best", "words"),
    [
        (hand_of("9H TH QC 9D KC", up="JS"), (9, 7), None, "order", "This is donating"),
        (hand_of("9H TH QC 9D KC", up="JS"), (0, 0), None, "pass", "better in clubs"),
        (
            hand_of("", "", "", "KD AS 9C TC 9S", up="JD", actions="pass,pass,pass"),
            (0, 0),
            "pass",
            "order",
            "Next|scores",
        ),
        (
            hand_of("AH KH 9H 9C TS", up="9D", actions=ROUND_2),
            (0, 0),
            None,
            "call H",
            "Next.*turned down diamonds.*red jack",
        ),
        (
            hand_of("AC TD KS QS KH", up="9D", actions=ROUND_2),
            (0, 0),
            "call C alone",
            "pass|call H",
            "^In clubs you have.*euchred",
        ),
        (
            hand_of("JS JC AS KH 9C", up="9S"),
            (0, 0),
            "order",
            "pass",
            "take spades you will probably euchre them.*call clubs",
        ),
        (
            hand_of("AH QH 9D 9C TC", "", "", "JS JC AS KS KC", up="QS", actions="pass,pass,pass,order alone,KC"),
            (0, 0),
            "AH",
            "..",
            "Against a loner, don't lead your only ace",
        ),
    ],
)
def test_a_reason_names_what_decides_the_case(hand, score, taken, best, words):
    choice, reason = said_of(hand, score, taken)
    assert re.fullmatch(best, choice)
    assert re.search(words, reason), reason


def test_a_loner_that_cannot_lose_costs_nothing():
    view = hand_of("JC JS AC TC 9C", up="9D", actions=ROUND_2).view([8, 7])
    assert grading.verdict(expert(), view)[1][parse("call C alone")] == 0


def test_a_plan_that_a_hint_names_is_followed():
    promised = 0
    for seed in range(400):
        hand = Game(Rules(stick_the_dealer=seed % 2), seed).hand
        for _ in range(seed % 4):
            hand.apply(PASS)
        view = hand.view([seed % 10, seed % 7])
        _, _, [(key, *values), *_] = reason_for(expert(), view, grading.verdict(expert(), view))
        if "or-call" in key or key.startswith("wait"):
            for _ in range(4):
                hand.apply(PASS)
            assert expert().choose(hand.view([seed % 10, seed % 7])) & 3 == values["or-call" in key] & 3
            promised += 1
    assert promised > 30


@pytest.mark.parametrize(
    "code", ["000-14B-412", "000-1SZ-41G", "000-24F-418", "000-15T-33P", "000-01P-01Y", "000-08Q-01J", "000-007-01J"]
)
def test_the_hints_of_games_that_once_had_foolish_ones_are_true(code):
    game = Game(*decode(code))
    for _ in range(2):
        while game.hand.legal():
            view = game.hand.view(game.score_before)
            best, costs, _ = verdict = grading.verdict(expert(), view)
            _, facts, cost = checked(game.hand, game.score_before, verdict, reasons.rival_of(best, costs, view.legal))
            assert cost >= EVEN or not facts[0][0].startswith("keep")
            game.hand.apply(best)
        game.next_hand()
