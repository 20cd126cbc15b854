"""A reason must be true, and must say something. support/reason_checks.py has what each sentence claims."""

import random
import re
from collections import Counter, defaultdict
from functools import cache
from itertools import chain, product

import pytest

from euchre.actions import CALL, OFFERS, PASS
from euchre.cards import NONE
from euchre.coach import reasons
from euchre.game import SEED_LIMIT, deal
from euchre.notation import SUITS, parse, spell
from euchre.players import player
from euchre.table import GIVING, GOING_UNDER, OVER, SHEDDING
from euchre_handheld.coach.reasons import reason_text, worded
from euchre_handheld.graphics.canvas import SMALL, Canvas
from euchre_handheld.graphics.cardface import SUIT_SIGNS, card_name
from euchre_handheld.ui.paragraph import wrapped
from euchre_handheld.ui.texts import read_text
from euchre_host.players import load_expert
from euchre_host.translations import LANGUAGES
from support.hands import hand_of, random_action, random_rules
from support.reason_checks import CHECKS, Spot

SECTIONS = ["coach/" + name for name in ("words", "any", "call", "pass", "lead", "throw", "win")]
WIDTH, MOST_LINES = 228, 4  # the room for a reason, in large print
ROUND_2 = "pass,pass,pass,pass"
RARE = [  # too seldom dealt to count on
    (hand_of("9C TC 9D TD 9H", up="AS", farmers_hand=True), [0, 0], "redeal", None),
    (hand_of("9C TC 9D QS KS", up="JH"), [9, 6], "order", None),
    (hand_of("JH JD AH AS AC", up="9H"), [0, 0], "pass", None),
    (hand_of("JS JC AS AH 9H", up="9D", actions=ROUND_2), [0, 0], "call C", "call S"),
    (hand_of("AH KH QH AS AC", up="JH"), [0, 0], "order", "order alone"),
    (
        hand_of(
            "AC KC QC JC 9D", "9C 9H AH KD QD", "TS KH QS KS AS", up="9S", actions=ROUND_2 + ",call H,AC,9C,TS,TC,KC"
        ),
        [0, 0],
        "AH",
        "9H",
    ),
]


@cache
def texts(language):
    lines = [line for section in SECTIONS for line in read_text(language, section).decode().splitlines()]
    return dict(line.split("=") for line in lines)


def sentences(key, values):
    """Each sentence's key, with its own values."""
    values = list(values)
    found = [(name, [values.pop(0) for _ in range(texts("en")[name].count("{}"))]) for name in key.split()[1:]]
    assert not values
    return found


def plain(value):
    if isinstance(value, str):
        return int(value) if value.isdigit() else value
    return spell(value) if value < CALL else SUITS[value - CALL]


def turns(hands, seed, choose, every_rule=False):
    """Every turn of hands under random rules and scores, with the action that is then taken."""
    chance = random.Random(seed)
    for _ in range(hands):
        rules = random_rules(chance, every_rule)
        hand = deal(rules, chance.randrange(SEED_LIMIT), chance.randrange(4))
        most = rules.target or 20
        score = [most - 1 - min(chance.choices(range(most), k=2)) for _ in range(rules.sides)]
        while hand.table.phase != OVER:
            view = hand.view(score)
            action = choose(view, chance)
            yield hand, score, view, action
            hand.apply(action)


def check(hand, score, action, instead_of=NONE):
    """Returns the reason's sentences, once they have all been found true."""
    spot, said = Spot(hand, score, action), sentences(*reasons.reason(hand.view(score), action, instead_of))
    for name, values in said:
        assert name == "general" or CHECKS[name](spot, *map(plain, values)), (name, values, vars(spot))
    return said


@pytest.fixture(scope="module")
def given():
    """The reasons in hints and corrections of sound and of wild play, each as its sentences. All are checked."""
    normal, chance, found = player("normal"), random.Random(2), []

    def choose(view, chance):
        return normal(view) if chance.random() < 0.7 else random_action(chance, view.legal)

    for hand, score, view, action in chain(turns(2000, 5, choose), turns(1200, 6, choose, every_rule=True)):
        if action in OFFERS or view.table.phase in (GOING_UNDER, GIVING, SHEDDING):
            found.append(check(hand, score, normal(view)))  # the coach speaks only for the rule of thumb
            continue
        if chance.random() < (0.6 if len(view.legal) > 1 else 0.02):
            other = chance.choice([NONE, *view.legal])
            found.append(check(hand, score, action, other))
    for hand, score, action, instead_of in RARE:
        found.append(check(hand, score, parse(action), parse(instead_of) if instead_of else NONE))
    return found


@pytest.fixture(scope="module")
def said(given):
    """The values that each sentence had."""
    found = defaultdict(set)
    for reason in given:
        for name, values in reason:
            found[name].add(tuple(values))
    return found


def test_every_sentence_is_given_and_has_a_check_that_it_passes(said):
    words = {value for each in said.values() for values in each for value in values if isinstance(value, str)}
    assert sorted(set(said) ^ {*CHECKS, "general"}) == []
    assert {word for word in words if not word.isdigit()} <= set(texts("en"))
    assert set(said) == {name for name, text in texts("en").items() if text.endswith(".")}


def test_experts_choices_have_true_reasons_that_are_seldom_general():
    expert, last = load_expert(), Counter()
    for hand, score, view, action in turns(200, 9, lambda view, _: expert.choose(view)):
        if len(view.legal) > 1:
            last[check(hand, score, action)[-1][0]] += 1
    print(f"{last['general']} of {last.total()} choices end in the general sentence")
    assert last["general"] < 0.05 * last.total()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_fits_four_lines_of_large_print_with_the_widest_values(given, language):
    canvas, words = Canvas(), texts(language)
    canvas.use_print(True)
    assert {name: text.count("{}") for name, text in words.items()} == {
        n: t.count("{}") for n, t in texts("en").items()
    }

    @cache
    def stand_ins(value):
        """The widest card, suit or numeral, or else every word of the same kind, since each wraps in its own way."""
        if isinstance(value, int):
            choices = SUIT_SIGNS if value >= CALL else map(card_name, range(PASS))
        elif stem := value.rstrip("0123456789"):
            return tuple(words[name] for name in words if re.fullmatch(stem + r"\d?", name))
        else:
            choices = "01234567"
        return (max(choices, key=lambda text: canvas.measure(text, SMALL)),)

    forms = {
        (" ".join(words[name] for name, _ in reason), *(stand_ins(value) for _, values in reason for value in values))
        for reason in given
    }
    filled = {form.format(*values) for form, *choices in forms for values in product(*choices)}
    assert sorted(text for text in filled if len(wrapped(canvas, text, WIDTH)) > MOST_LINES) == []


def test_a_correction_never_gives_the_played_cards_own_reason():
    corrections = 0
    for _, _, view, action in turns(150, 3, lambda view, chance: random_action(chance, view.legal)):
        for other in set(view.legal) - {action}:
            key = reasons.reason(view, action, other)[0].split()
            if key[0] != "any" and key[-1] != "general":
                corrections += 1
                assert key[-1] != reasons.reason(view, other, action)[0].split()[-1]
    assert corrections > 1000


@pytest.mark.parametrize(
    ("hand", "score", "action", "instead_of", "expected"),
    [
        (hand_of("JH JD AS 9C TC", up="9H"), [0, 0], "pass", None, "2 trump with both bowers, and a side ace"),
        (hand_of("9C TC 9D QS KS", up="JH"), [9, 6], "order", None, "Donate 2"),
        (hand_of("JD AD 9D 9C TS", up="9H", actions=ROUND_2), [0, 0], "call D", None, "dealer passed on ♥"),
        (hand_of("", "JD AD KD AC AS", up="9H", actions=ROUND_2 + ",pass"), [9, 0], "call D", "pass", "If you pass"),
        (hand_of("JH JD AS 9C TC", up="9S", actions=ROUND_2 + ",call H"), [0, 0], "JD", None, "beat your J♦"),
        (hand_of("KH", "QH AH 9S TS JS", up="9C", actions=ROUND_2 + ",call S,KH"), [0, 0], "AH", "QH", "beat your A♥"),
        (hand_of("9H", "KH AH 9S TS JS", up="9C", actions=ROUND_2 + ",call S,9H"), [0, 0], "AH", "KH", "equally good"),
    ],
)
def test_a_reason_names_what_decides_the_case(hand, score, action, instead_of, expected):
    assert expected in reason_text("en", hand.view(score), parse(action), parse(instead_of) if instead_of else NONE)


def test_a_reason_is_two_lines_in_either_language():
    for _, _, view, action in turns(40, 4, lambda view, chance: random_action(chance, view.legal)):
        for language in LANGUAGES:
            assert re.fullmatch(r"[^{\n]+\.\n[^{\n]+\.", worded(language, *reasons.reason(view, action)))
