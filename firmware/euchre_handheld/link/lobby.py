"""Agreeing on a game: one end invites, the other accepts, and the inviter's first word of play confirms it."""

from struct import pack, unpack

from euchre.game import Game
from euchre.players import LEVELS
from euchre.rules import Rules

from .frames import ACCEPT, AWAY, DECLINE, HERE, INVITE, PLAYING, STATE, STATE_END, TERMS, TERMS_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frames import Line
    from .session import LinkedSession

_REPEAT_MS = 200
_REFUSALS = 3  # sent at once, since nobody stays to repeat them


def _session_class(linked: "LinkedSession | None") -> "type[LinkedSession]":
    """That of the last linked game, if there is one, since a tight heap has no room for a second copy of its code."""
    if linked:
        return type(linked)
    from .session import LinkedSession

    return LinkedSession


class Lobby:
    def __init__(self, line: "Line", tag: int, linked: "LinkedSession | None" = None) -> None:
        """`tag` is random, and tells this game from others with its seed. `linked` is this end's present game."""
        self.line, self._tag, self._playing = line, tag & 0xFFFF, linked.terms if linked else b""
        self._session_class = _session_class(linked)
        self.invitation = b""  # the terms that this end offers
        self.offer = b""  # those that the other end does
        self.accepted = self.declined = False

    def session_of(self, terms: bytes, inviting: bool) -> "LinkedSession":
        """Raises ValueError for a game that this release cannot play."""
        seed, tag, kind, house_rules, guest, opponents, partner = unpack(TERMS, terms)
        rules = Rules.numbered(kind, house_rules)
        if max(opponents, partner) >= len(LEVELS) or not 0 < guest < rules.seats - 1:
            raise ValueError("unknown player")
        return self._session_class(
            Game(rules, seed), opponents, partner, 1 | 1 << guest, (0 if inviting else guest, tag, 0)
        )

    def invite(self, rules: "Rules", seed: int, as_partner: bool, opponents: int, partner: int) -> None:
        kind, house_rules = rules.numbers()
        guest = 2 if as_partner and rules.seats == 4 else 1
        self.invitation = pack(TERMS, seed, self._tag, kind, house_rules, guest, opponents, partner)

    def accept(self, terms: bytes) -> None:
        self.offer, self.accepted = terms, True

    def decline(self) -> None:
        for _ in range(_REFUSALS):
            self.line.send(DECLINE, self.offer)

    def poll(self) -> "LinkedSession | None":
        """The game, once it is agreed."""
        line = self.line
        if line.due(_REPEAT_MS):
            if self.invitation:
                line.send(INVITE, self.invitation)
            elif self.accepted:
                line.send(ACCEPT, self.offer)
            else:
                line.send(HERE, pack("<H", self._tag))
        frame = line.receive()
        if frame:
            return self._hear(*frame)
        if line.trouble() and not self.accepted:
            self.offer = b""
        return None

    def _hear(self, kind: int, content: bytes) -> "LinkedSession | None":
        terms = content[:TERMS_SIZE]
        self.line.heard()
        if self.invitation and terms == self.invitation:
            if kind == ACCEPT:
                return self.session_of(terms, True)
            if kind == DECLINE:
                self.invitation, self.declined = b"", True
        elif kind == INVITE or (kind in (PLAYING, AWAY) and terms != self._playing and _awaits_guest(content)):
            if self.accepted and terms == self.offer and kind != INVITE:
                return self.session_of(terms, False)
            if kind == INVITE and self.invitation < terms:  # when both ends invite, one of them gives way
                self.invitation = b""
            if terms != self.offer and not self.invitation:
                self._consider(terms)
        else:
            self.offer, self.accepted = b"", False
            if kind >= PLAYING:
                self.line.heard("busy")
        return None

    def _consider(self, terms: bytes) -> None:
        self.offer, self.accepted, self.declined = b"", False, False
        try:
            if len(terms) == TERMS_SIZE and self.session_of(terms, False):
                self.offer = terms
        except ValueError:
            self.line.heard("version")


def _awaits_guest(content: bytes) -> bool:
    """Whether an inviter has begun a game in which nothing has happened, as when its guest then lost power."""
    if len(content) != STATE_END:
        return False
    seat, _, _, _, deal, _ = unpack(STATE, content[TERMS_SIZE:])
    return not (seat or deal)
