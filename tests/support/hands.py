"""Hands written out in text, and random ones."""

import random
from statistics import fmean, stdev

from euchre.cards import JOKER, NONE, cards_in, mask_of
from euchre.dealing import deal
from euchre.game import SEED_LIMIT
from euchre.hand import Hand
from euchre.notation import parse, spell
from euchre.presets import with_rule
from euchre.rules import GAME_TYPES, RULE_TABLE, Rules
from euchre.table import DISCARDING, OVER, Table
from euchre.view import View


def cards(text):
    return mask_of([parse(name) for name in text.split()])


def hand_of(*seats, up, dealer=3, actions="", game="standard", kitty="", **house_rules):
    """Seats left short are filled from the rest of the deck, lowest first. Commas part the actions."""
    rules = Rules(game, **house_rules)
    dealt = [cards(text) for text in seats] + [0] * (rules.seats - len(seats))
    rest = sorted(cards_in((1 << JOKER) - 1 & ~sum(dealt) & ~cards(f"{up} {kitty}")), key=lambda card: card % 6)
    for seat in range(rules.seats):
        while dealt[seat].bit_count() < 5:
            dealt[seat] |= 1 << rest.pop(0)
    return act(Hand(rules, dealer, dealt, parse(up), cards(kitty) or mask_of(rest[:3])), actions)


def position(held, *, up, bids="", plays="", dealer=3, score=(0, 0)):
    """The view of the seat to act in Standard. Commas part the bids, and spaces the cards."""
    table = Table(Rules(), dealer, parse(up))
    for name in filter(None, bids.split(",")):
        table.advance(parse(name))
    if table.phase == DISCARDING:
        table.advance(NONE)
    for name in plays.split():
        table.advance(parse(name))
    return View(table, cards(held), NONE, list(score))


def act(hand, actions):
    for name in filter(None, actions.split(",")):
        hand.apply(parse(name.strip()))
    return hand


def legal(hand):
    return {spell(action) for action in hand.legal()}


def play_out(hand, choose=lambda view: view.legal[0]):
    while hand.table.phase != OVER:
        hand.apply(choose(hand.view([0] * hand.table.rules.sides)))
    return hand


def random_rules(chance, every_rule=False):
    """By default, only the first five."""
    game, number = chance.randrange(len(GAME_TYPES)), chance.randrange(32)
    for name, values, _, _ in RULE_TABLE[5:] * every_rule:
        number = with_rule(number, name, chance.choice(values) * (name != "target" or chance.randrange(2)))
    return Rules.numbered(game, number)


def random_action(chance, legal):
    """Passing is favoured, or round 2 would hardly be seen."""
    return legal[0] if legal[0] == parse("pass") and chance.random() < 0.7 else chance.choice(legal)


def positions(hands, seed, every_rule=False):
    """Every turn of random hands under random rules, as the hand and a score. Each lasts until the next."""
    chance = random.Random(seed)
    for _ in range(hands):
        rules = random_rules(chance, every_rule)
        hand = deal(rules, chance.randrange(SEED_LIMIT), chance.randrange(4))
        score = [chance.randrange(rules.target or 20) for _ in range(rules.sides)]
        while hand.table.phase != OVER:
            yield hand, score
            hand.apply(random_action(chance, hand.legal()))


def simulated_gain(hand, action, instead_of, choose, deals):
    """What a defender gains by one card over another, with its 95 % margin, on deals that fit the calls.

    For a hand whose up card was turned down, with no trick finished.
    """
    chance, table, gains = random.Random(1), hand.table, []
    me, score = table.turn, [0] * table.rules.sides
    shown = [dealt & table.played for dealt in hand.dealt]
    shown[me] = hand.dealt[me]
    hidden = cards_in((1 << JOKER) - 1 - sum(shown) - (1 << table.up))

    def net_points(trial, card):
        points = play_out(act(trial.rewound(len(trial.actions)), card), choose).table.points()
        return points[me % len(score)] - points[table.maker % len(score)]

    while len(gains) < deals:
        rest = chance.sample(hidden, len(hidden))
        dealt = [seen | mask_of([rest.pop() for _ in range(5 - seen.bit_count())]) for seen in shown]
        trial = Hand(table.rules, table.dealer, dealt, table.up)
        for taken in hand.actions:
            others_call = taken > JOKER and trial.table.turn != me
            if taken not in trial.legal() or (others_call and choose(trial.view(score)) != taken):
                break
            trial.apply(taken)
        else:
            gains.append(net_points(trial, action) - net_points(trial, instead_of))
    return fmean(gains), 1.96 * stdev(gains) / deals**0.5
