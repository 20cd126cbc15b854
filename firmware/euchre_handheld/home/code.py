"""Enters a game code, to play the deals that another handheld had."""

from euchre import gamecode

from ..ui.pad import BLANK, Pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class CodeEntry(Pad):
    app: "App"
    section = "home/code"
    alphabet, across, group = gamecode.ALPHABET, (8, 11), 3

    def __init__(self, app: "App", signs: list[str] | None = None) -> None:
        session, code = app.session, (BLANK if app.tapping else "0") * gamecode.LENGTH
        if session and not (session.keeps_secrets() or app.tapping):  # the arrows only change what is there
            code = gamecode.encode(session.game.rules, session.game.seed).replace("-", "")
        super().__init__(app, signs or list(code))

    def advice(self) -> str:
        return self.advise("advice")

    def refresh(self) -> None:
        """The seventh character says how many there are."""
        signs, length = self.signs, gamecode.length_of(self.signs[6])
        if length == len(signs):
            super().refresh()
        else:
            signs[:] = (signs + [BLANK if BLANK in signs else "0"] * length)[:length]
            self.show()

    def enter(self, sign: str) -> bool:
        """A finger would take long to tap a wrong code in again, so it mends the code. A keyboard types afresh."""
        self.fault = ""
        return super().enter(sign)

    def type(self, character: str) -> bool:
        """From a computer's keyboard. False if it should act as the key that it also is: OK, or Back."""
        sign = character.upper().replace("O", "0").replace("I", "1").replace("L", "1")
        if character == "\b":
            self.erase()
        elif character in " -":
            return self.focus < len(self.signs)
        elif len(sign) == 1 and sign in self.alphabet:
            super().enter(sign)
        else:
            self.fault = "no-such-sign"
        self.refresh()
        return True

    def play(self) -> None:
        try:
            rules, seed = gamecode.decode("".join(self.signs))
        except ValueError:
            self.fault = "short" if BLANK in self.signs else "wrong"
            if BLANK in self.signs and self.app.tapping:
                self.focus = self.signs.index(BLANK)
        else:
            from ..table.new_game import offer_code

            offer_code(self.app, rules, seed)
