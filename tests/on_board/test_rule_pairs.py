"""Random games under every allowed pair of house rules, on both interpreters, against a scorer of their own."""

import json
from collections import Counter

from support.micropython import on_cpython, on_micropython
from support.scorer import NAMES, check_game


def test_every_pair_of_rules_plays_and_scores_as_the_rules_say():
    printed = on_micropython("rule_pairs", 1)
    assert printed == on_cpython("rule_pairs", 1)
    games, seen = [json.loads(line) for line in printed.splitlines()], Counter()
    for game, pair, hands in games:
        check_game(game, dict(pair), hands)
        seen.update(why for _, _, why, *_ in hands)
        seen.update(NAMES[action] for _, turns, *_ in hands for _, _, action in turns)
        seen["tie"] += hands[-1][-1] < 0
    assert len(games) == 4 * 143 + 50
    rare = "redeal,thrown-in,made,march,loner,euchre,euchred-loner,lone-defence,super-euchre,go under,tie"
    assert min(seen[each] for each in rare.split(",")) >= 5
