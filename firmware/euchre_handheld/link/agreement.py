"""Keeps two ends on one list of actions, whatever the line loses and whenever the power goes.

Each end keeps saying all the actions of its hand, and takes from the other those that it lacks. Only one
end acts for a seat, so two lists could differ only if an end forgot an action and chose again. Hence it
does not act until it has heard an answer to a challenge that it made since power-on.
"""

from struct import pack, unpack

from euchre.table import OVER

from .frames import ALONE, AWAY, BEAT_MS, HERE, INVITE, PLAYING, STATE, STATE_END, TERMS_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..store.files import Files
    from .frames import Line

_ANSWER_MS, _RETRY_MS = 20, 100  # between frames, with news to tell and while the other end lacks an action


class Agreement:
    def __init__(self, session: "Session", terms: bytes, line: "Line", files: "Files", life: int) -> None:
        """`life` is random, so the other end can tell that this one has started afresh."""
        self.line, self._session, self._terms, self._files = line, session, terms, files
        self._life = self._challenge = life
        self._their_life = self._their_challenge = -1
        self._kind = PLAYING
        self._past = (-1, b"")  # an earlier deal, and its actions
        self.away = False  # the other end is not at its table
        self.begin_hand()
        self.their_deal = self.deal

    def begin_hand(self) -> None:
        """Takes up the session's hand."""
        game = self._session.game
        self.deal = game.number << 8 | game.redeals
        self.hand = game.hand.rewound(len(game.hand.actions))  # ahead of the session's, which waits for the animation
        self.in_step = False  # nothing that this end ever did in this deal is unknown to it, so it may act
        self._pause = _ANSWER_MS

    def next_hand(self) -> None:
        self._past = (self.deal, bytes(self.hand.actions))
        self.begin_hand()

    def acts_for(self, seat: int) -> bool:
        """The inviter, in the first seat, also plays for the computers."""
        session = self._session
        return seat == session.viewer or not (session.viewer or session.people >> seat & 1)

    def act(self, action: int) -> None:
        self.hand.apply(action)
        self._send()
        self._pause = _RETRY_MS

    def poll(self, at_table: bool) -> None:
        kind = PLAYING if at_table else AWAY
        if kind != self._kind:
            self._kind, self._pause = kind, _ANSWER_MS
        if self.line.due(self._pause):  # first, so that an answer never delays the drawing of what it answers
            self._send()
        frame = self.line.receive()
        if frame and self._session.has_remote_friend():
            self._hear(*frame)

    def _send(self) -> None:
        if self._pause == _ANSWER_MS:
            self._pause = BEAT_MS
        if not self._session.has_remote_friend():
            self.line.send(ALONE, self._terms + bytes((self._session.viewer,)))
            return
        deal, actions = self.deal, bytes(self.hand.actions)
        if self.their_deal < deal:
            deal, actions = self.their_deal, self._their_hand()
        answer = max(0, self._their_challenge)
        state = pack(STATE, self._session.viewer, self._life, self._challenge, answer, self.deal, deal)
        self.line.send(self._kind, self._terms + state + actions)

    def _hear(self, kind: int, content: bytes) -> None:
        ours = content[:TERMS_SIZE] == self._terms
        if kind < PLAYING:
            if not ours:  # and so not the last words of the invitation to this game
                self.line.heard("inviting" if kind == INVITE else "choosing" if kind == HERE else "other-game")
        elif not ours or content[TERMS_SIZE : TERMS_SIZE + 1] == bytes((self._session.viewer,)):
            self.line.heard("other-game")
        elif kind == ALONE:
            self.line.heard("gone")
        elif kind <= AWAY and len(content) >= STATE_END:
            _, life, challenge, answer, at, deal = unpack(STATE, content[TERMS_SIZE:STATE_END])
            if life != self._their_life:  # from now on, nothing that it said before is believed
                self._their_life, self._challenge = life, self._challenge + 1 & 0x3FFFFFFF
            if challenge != self._their_challenge or answer != self._challenge:
                self._their_challenge, self._pause = challenge, _ANSWER_MS
            if answer == self._challenge:
                self.away, self.their_deal = kind == AWAY, at
                actions = content[STATE_END:]
                if deal == self.deal:
                    fits = self._take(actions, at)
                else:
                    fits = deal != at or at > self.deal or self._can_catch_up(actions)
                self.line.heard("" if fits else "apart")

    def _their_hand(self) -> bytes:
        """The actions of the earlier deal that the other end is at, or none if they have been lost."""
        if self._past[0] != self.their_deal:
            from .past import actions_of

            self._past = (self.their_deal, actions_of(self._files, self._session.number, self.their_deal))
        return self._past[1]

    def _can_catch_up(self, actions: bytes) -> bool:
        """Whether the other end, with those actions in its earlier deal, can get to the end of it."""
        if known := self._their_hand():
            return known.startswith(actions)
        from .past import finishes

        return finishes(self._session.game, self.their_deal, actions)

    def _take(self, actions: bytes, their_deal: int) -> bool:
        """Adds the actions that are new. False if the two ends cannot both be right."""
        hand = self.hand
        known = bytes(hand.actions)
        if known[: len(actions)] != actions[: len(known)]:
            return False
        for action in actions[len(known) :]:
            if action not in hand.legal() or (self.in_step and self.acts_for(hand.table.turn)):
                return False
            hand.apply(action)
        if their_deal != self.deal:
            return hand.table.phase == OVER
        if len(actions) > len(known) or not self.in_step:
            self._pause = _ANSWER_MS
        elif self._pause != _ANSWER_MS:
            self._pause = _RETRY_MS if len(actions) < len(known) else BEAT_MS
        self.in_step = True
        return True
