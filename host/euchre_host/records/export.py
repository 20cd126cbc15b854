"""Writes a handheld's history as EGN."""

from typing import Any

from euchre import gamecode
from euchre.actions import PASS, REDEAL, is_call
from euchre.cards import JOKER, NONE, cards_in
from euchre.game import winner
from euchre.hand import Hand
from euchre.notation import SUITS, spell
from euchre.players import LEVELS
from euchre.rules import Rules
from euchre_handheld.store.history import PastHand, parse_hands
from euchre_handheld.store.reading import unseal

_MOST_DEALS = 100  # the notation's limit


class NotExportableError(ValueError):
    pass


def game_record(stored: bytes) -> dict[str, Any]:
    """From a file of the history."""
    try:
        past = [PastHand(record) for record in parse_hands(unseal(b"H", stored))]
        rules, seed, hands = past[0].rules, past[0].seed, [kept.played() for kept in past]
        players = [_player(past[0], seat) for seat in range(rules.seats)]
    except (ValueError, IndexError) as error:
        raise NotExportableError(f"its file cannot be read ({error})") from None
    if rules.seats == 3:
        raise NotExportableError("it is Cutthroat, and the notation cannot hold three scores")
    written = [hand for hand in hands if hand.actions[-1] != REDEAL]
    if len(written) > _MOST_DEALS:
        raise NotExportableError(f"it has more than the {_MOST_DEALS} deals that the notation can hold")
    code = gamecode.encode(rules, seed)
    metadata = {
        "gameId": code,
        "title": f"Euchre handheld, game {code}",
        "players": players,
        "initialScore": past[0].score_before[:2],
        "ruleset": _ruleset(rules),
    }
    if winner(rules, past[-1].score[:2]) != NONE:
        metadata["finalScore"] = past[-1].score[:2]
    if len(written) < len(hands):
        left_out = len(hands) - len(written)
        metadata["description"] = f"Redeals for a farmer's hand, which the notation cannot hold, left out: {left_out}."
    deals = [_deal(number, hand) for number, hand in enumerate(written)]
    return {"fileType": "Euchre Game Notation", "version": "1.4", "metadata": metadata, "deals": deals}


def _player(kept: PastHand, seat: int) -> str:
    name = ("South", "West", "North", "East")[seat]
    if kept.people >> seat & 1:
        return "You" if kept.people == 1 << seat else name
    return f"{name} ({LEVELS[kept.partner if kept.people >> (seat ^ 2) & 1 else kept.opponents].title()})"


def _ruleset(rules: Rules) -> dict[str, object]:
    return {
        "std": rules.stick_the_dealer,
        "winning_score": rules.target,
        "joker": rules.joker,
        "canadian": rules.canadian_loner,
        "loner_lead": "LEFT_OF_LONER" if rules.loners_left_leads else "LEFT_OF_DEALER",
        "defend_alone": rules.defend_alone,
    }


def _card(card: int) -> str:
    return "B" if card == JOKER else spell(card).capitalize()


def _deal(number: int, hand: Hand) -> dict[str, Any]:
    table, calls = hand.table, []
    for bid in table.bids:
        calls.append("Pass" if bid == PASS else SUITS[bid & 3].lower() if is_call(bid) else "Order")
        if bid != PASS:
            break
    bidding: dict[str, Any] = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls, "isAlone": table.alone}
    if table.lone_defender != NONE:
        bidding["aloneDefender"] = table.lone_defender
    if hand.discard != NONE:
        bidding["discard"] = _card(hand.discard)
    plays = [_card(card) for card in table.plays]
    tricks = [plays[at : at + table.active] for at in range(0, len(plays), table.active)]
    dealt = [[_card(card) for card in cards_in(cards)] for cards in hand.dealt]
    return {
        "dealNumber": number,
        "initialState": {"dealer": table.dealer, "upCard": _card(table.up), "playerCards": dealt},
        "phases": [bidding] + [{"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks}] * bool(tricks),
    }
