"""A hint's reason must be true. Each is checked here against the real cards, hidden ones included."""

from euchre import coach
from euchre.actions import PASS, is_alone
from euchre.cards import LEFT_BOWER, NONE, cards_in, power, suit_of
from euchre.notation import parse
from euchre.table import PLAYING
from euchre_handheld.ui.texts import LANGUAGES, read_text
from euchre_host.players import load_expert
from support.hands import hand_of, positions


def facts_about_a_card(hand, card):
    table, me, trump = hand.table, hand.table.turn, hand.table.trump
    suit, after = suit_of(card, trump), hand.rewound(len(hand.actions))
    after.apply(card)
    in_hand = [seat for seat in range(table.rules.seats) if seat != me and not table.out >> seat & 1]
    others = [other for seat in in_hand for other in cards_in(hand.held[seat])]
    enemies = [other for seat in in_hand if not table.allies(seat, me) for other in cards_in(hand.held[seat])]
    top = not any(suit_of(other, trump) == suit and power(other, trump) > power(card, trump) for other in others)
    mine = [suit_of(other, trump) for other in cards_in(hand.held[me])]
    lowest = power(card, trump) == min(power(other, trump) for other in hand.legal())
    following = table.phase == PLAYING and table.led != NONE
    wins, ally = following and after.table.winner == me, following and table.allies(me, table.winner)

    def would_win(other):
        trial = hand.rewound(len(hand.actions))
        trial.apply(other)
        return trial.table.winner == me

    can_win = following and any(map(would_win, hand.legal()))
    return {
        "void": mine.count(suit) == 1 and trump in mine and suit != trump,
        "lowest": lowest,
        "spare": True,
        "lead-top-trump": suit == trump and top,
        "lead-draw": suit == trump,
        "lead-safe-trump": all(suit_of(other, trump) != trump for other in enemies),
        "lead-master": top,
        "lead-void": mine.count(suit) == 1,
        "lead-keep-trump": trump in mine and suit != trump,
        "lead-plain": trump not in mine,
        "overtake": ally and wins,
        "take": wins and after.table.tricks[me] > table.tricks[me],
        "ruff": wins and suit == trump and table.led not in mine,
        "cover": wins,
        "partner-low": ally and lowest and not wins,
        "ally-low": ally and lowest and not wins,
        "partner-winning": ally and not wins,
        "ally-winning": ally and not wins,
        "guard": mine.count(trump) == 2
        and any(power(other, trump) == LEFT_BOWER for other in cards_in(after.held[me])),
        "duck": can_win and not wins,
        "lose-low": not can_win and lowest,
        "lose": not can_win,
    }


def facts_about_a_bid(hand, action, number):
    table, me, after = hand.table, hand.table.turn, hand.rewound(len(hand.actions))
    after.apply(action)
    held = cards_in(hand.held[me]) + [table.up] * (table.round == 1 and me == table.dealer)
    lengths = [sum(suit_of(card, suit) == suit for card in held) for suit in range(4)]
    trump, other_suits = after.table.trump, lengths[: table.up_suit] + lengths[table.up_suit + 1 :]
    on_offer = lengths[table.up_suit] if table.round == 1 else max(other_suits)
    return {
        "redeal": all(card % 6 < 2 for card in cards_in(hand.held[me])),
        "pass-none": on_offer == 0,
        "pass-few": on_offer == number < 3,
        "pass-short": on_offer < 3,
        "pass-risky": on_offer == number,
        "pass-bower": table.round == 1 and power(table.up, table.up_suit) >= LEFT_BOWER,
        "alone": is_alone(action) and lengths[trump] == number,
        "stuck": PASS not in hand.legal(),
        "call-bower": lengths[trump] == number and any(power(card, trump) >= LEFT_BOWER for card in held),
        "call-long": lengths[trump] == number >= 3,
        "call-assist": after.table.picked_up and table.dealer == me ^ 2,
        "call-next": table.round == 2 and trump == 3 - table.up_suit,
        "call-thin": lengths[trump] < 3,
        "defend-alone": after.table.lone_defender == me,
        "keep-partner": action == PASS,
    }


def test_every_reason_is_true_and_has_words_in_both_languages():
    given = set()
    for hand, score in positions(250, seed=5):
        for action in hand.legal():
            key, (number,) = coach.reason(hand.view(score), action)
            facts = facts_about_a_card(hand, action) if action < PASS else facts_about_a_bid(hand, action, number)
            assert (facts | {"forced": len(hand.legal()) == 1})[key], key
            given.add(key)
    for language in range(len(LANGUAGES)):
        worded = {line.split("=")[0] for line in read_text(language, "coach").decode().splitlines()}
        assert given | {"redeal"} == worded


def test_a_review_speaks_only_of_clear_mistakes():
    expert, view = load_expert(), hand_of("JH JD AH KH AS", up="9H").view([0, 0])
    assert coach.better_choice(expert, view, PASS) == parse("order alone")
    assert coach.better_choice(expert, view, parse("order alone")) == NONE
    view = hand_of("AC", "9C TC AS KS QS", up="TS", actions="pass,pass,pass,pass,call H,AC").view([0, 0])
    assert [coach.better_choice(expert, view, card) for card in view.legal] == [NONE, NONE]
