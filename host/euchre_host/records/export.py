"""Writes a handheld's history as EGN."""

import json
import struct
from collections.abc import Iterator
from typing import Any

from euchre import gamecode
from euchre.actions import PASS, is_call
from euchre.cards import JOKER, NONE, cards_in
from euchre.dealing import deal
from euchre.hand import Hand
from euchre.notation import SUITS, spell
from euchre.players import LEVELS
from euchre.rules import Rules
from euchre.table import OVER
from euchre_handheld.boot.judge import fault_of
from euchre_handheld.game.restoring import parse_session
from euchre_handheld.game.session import Session
from euchre_handheld.store import history
from euchre_handheld.store.files import NewerVersionError
from euchre_handheld.store.game_file import sequence_of
from euchre_handheld.store.history import PastHand
from euchre_handheld.store.kinds import GAME_FILES
from euchre_handheld.store.mending import whole_records
from euchre_handheld.store.records import unseal

from ..backups import Saves
from .reader import EXPORTED_BY


class NotExportableError(ValueError):
    pass


def game_in_progress(stored: Saves) -> Session | None:
    whole = [unseal(name, stored[name]) for name in GAME_FILES if name in stored and not fault_of(name, stored[name])]
    return parse_session(max(whole, key=sequence_of)) if whole else None


class Export:
    """One game, from its file in the history. Of a damaged file, the whole hands are taken."""

    def __init__(self, number: int, stored: bytes, saved: Session | None = None) -> None:
        """`saved` is the game in progress, which knows of any latest hands that the history could not be given."""
        name = history.name_of(number)
        try:
            whole = whole_records(name, stored, history.parse_history)
            self._records = history.with_gaps(history.parse_history(unseal(name, whole)))
            self._standing: list[int] = []
            if saved and saved.number == number:
                self._catch_up(saved)
            self._hands = {record: PastHand(record).played() for record in self._records if record}
            self._first = PastHand(next(iter(self._hands), b""))
        except NewerVersionError:
            raise NotExportableError("its file is from a newer version") from None
        except (ValueError, struct.error):
            raise NotExportableError("its file is damaged") from None
        if self._first.rules.seats == 3:
            raise NotExportableError("it is Cutthroat, and the notation cannot hold three scores")
        record = self._record(self._records)
        metadata = record["metadata"]
        self.name = "-".join(filter(None, ("game", f"{number:04d}", metadata.get("gameId")))) + ".egn"
        self.content, self.remarks = _written(record), metadata.get("description", "")

    def _catch_up(self, saved: Session) -> None:
        game, hands = saved.game, history.before(self._records, saved)
        if not hands or PastHand(hands[-1]).seed != game.seed:
            return
        if game.hand.table.phase == OVER:
            self._records = history.with_gaps([*hands, history.record_of(saved)])
        elif not history.follows(hands[-1], (game.number, game.redeals)):
            self._records, self._standing = history.with_gaps([*hands, b""]), game.score_before

    def continues(self, earlier: bytes) -> bool:
        """Whether that is this game as it was exported at an earlier hand, with nothing edited."""
        starts = (self._records[:length] for length in range(1, len(self._records) + 1))
        return any(earlier.replace(b"\r\n", b"\n") == _written(self._record(start)) for start in starts if any(start))

    def _record(self, records: list[bytes]) -> dict[str, Any]:
        first, last = self._first, PastHand([record for record in records if record][-1])
        hands = list(self._dealt(records))
        written, over = [hand for hand in hands if not _is_dealt_again(hand)], last.ended_the_game()
        super_euchre = any(hand.table.phase == OVER and hand.table.outcome() == "super-euchre" for hand in hands)
        metadata: dict[str, Any] = {"title": f"{EXPORTED_BY}, unfinished game"}
        if over or first.people.bit_count() == 1:  # or the code would show one person the others' cards to come
            code = gamecode.encode(first.rules, first.seed)
            metadata = {"gameId": code, "title": f"{EXPORTED_BY}, game {code}"}
        metadata["players"] = [_player(first, seat) for seat in range(first.rules.seats)]
        metadata["initialScore"] = first.score_before[:2] if records[0] else [0, 0]
        metadata["ruleset"] = _ruleset(first.rules)
        if over or (records[-1] and (super_euchre or not all(records))):  # or a reader would add up a wrong score
            metadata["finalScore"] = last.score[:2]
        elif self._standing:
            metadata["finalScore"] = self._standing
        remarks = ["Some hands of this game were not stored, and are missing."] * (not all(records))
        if left_out := len(hands) - len(written):
            remarks.append(f"Hands that were dealt again, which the notation cannot hold, left out: {left_out}.")
        if super_euchre:
            remarks.append("Makers who took no trick gave up 4, which the notation has no rule for.")
        if remarks:
            metadata["description"] = " ".join(remarks)
        deals = [_deal(number, hand) for number, hand in enumerate(written)]
        return {"fileType": "Euchre Game Notation", "version": "1.4", "metadata": metadata, "deals": deals}

    def _dealt(self, records: list[bytes]) -> Iterator[Hand]:
        """Where points may be missing, a deal with no bids stands in, so that no reader takes the record as whole."""
        score, number = [0, 0, 0], 0
        for record, after in zip(records, [*records[1:], b""], strict=True):
            if record:
                past = PastHand(record)
                score, number = past.score, past.number + 1
                yield self._hands[record]
            elif not after or PastHand(after).score_before != score:
                yield deal(self._first.rules, self._first.seed, number)


def _is_dealt_again(hand: Hand) -> bool:
    outcome = hand.table.outcome() if hand.table.phase == OVER else ""
    return outcome == "redeal" or (outcome == "thrown-in" and bool(hand.table.rules.deals))


def _written(record: dict[str, Any]) -> bytes:
    return (json.dumps(record, indent=1) + "\n").encode()


def _player(kept: PastHand, seat: int) -> str:
    name = ("South", "West", "North", "East")[seat]
    if kept.people >> seat & 1:
        return "You" if kept.people == 1 << seat else name
    return f"{name} ({LEVELS[kept.partner if kept.people >> (seat ^ 2) & 1 else kept.opponents].title()})"


def _ruleset(rules: Rules) -> dict[str, object]:
    rare: dict[str, int] = {"go_under": rules.go_under, "partners_best": rules.partners_best}
    rare |= {"loner_euchred_score": 4 * rules.euchred_loner_scores_4}
    return {
        "std": rules.stick_the_dealer,
        "num_deals" if rules.deals else "winning_score": rules.deals or rules.target,
        "joker": rules.joker,
        "canadian": rules.canadian_loner,
        "loner_lead": "LEFT_OF_LONER" if rules.loners_left_leads else "LEFT_OF_DEALER",
        "defend_alone": rules.defend_alone,
    } | {name: value for name, value in rare.items() if value}


def _card(card: int) -> str:
    return "B" if card == JOKER else spell(card).capitalize()


def _exchanges(hand: Hand) -> list[dict[str, Any]]:
    """Only the cards that were received. Those that were put down for them follow from the tricks."""
    table, exchanges = hand.table, list[dict[str, Any]]()
    if table.went_under != NONE:
        exchanges.append({"receiver": table.went_under, "cards": [_card(card) for card in cards_in(hand.kitty)]})
    if table.alone and table.rules.partners_best:
        given = hand.actions[-len(table.plays) - 2]
        exchanges.append({"sender": table.maker ^ 2, "receiver": table.maker, "cards": [_card(given)]})
    return exchanges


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
    if exchanges := _exchanges(hand):
        bidding["cardExchanges"] = exchanges
    plays = [_card(card) for card in table.plays]
    tricks = [plays[at : at + table.active] for at in range(0, len(plays), table.active)]
    dealt = [[_card(card) for card in cards_in(cards)] for cards in hand.dealt]
    return {
        "dealNumber": number,
        "initialState": {"dealer": table.dealer, "upCard": _card(table.up)} | ({"playerCards": dealt} if calls else {}),
        "phases": [bidding] * bool(calls) + [{"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks}] * bool(tricks),
    }
