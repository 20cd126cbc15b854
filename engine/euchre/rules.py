"""Game types and house rules."""

# Saves and game codes hold positions in these two, so new entries go at the end.
GAME_TYPES = ("standard", "play-to-15", "railroad", "british", "cutthroat")
HOUSE_RULES = ("stick_the_dealer", "canadian_loner", "loners_left_leads", "defend_alone", "farmers_hand")


class Rules:
    """What is being played. A house rule that has no meaning in the game type is dropped."""

    def __init__(
        self,
        game: str = "standard",
        *,
        stick_the_dealer: bool = False,
        canadian_loner: bool = False,
        loners_left_leads: bool = False,
        defend_alone: bool = False,
        farmers_hand: bool = False,
    ) -> None:
        if game not in GAME_TYPES:
            raise ValueError("unknown game type " + repr(game))
        partners = game != "cutthroat"
        self.game = game
        self.seats = 4 if partners else 3
        self.sides = 2 if partners else 3  # a seat scores for side `seat % sides`
        self.joker = game in ("railroad", "british")
        self.target = 15 if game == "play-to-15" else 11 if game == "british" else 10
        self.stick_the_dealer = stick_the_dealer
        self.canadian_loner = game == "british" or (partners and canadian_loner)
        self.loners_left_leads = partners and loners_left_leads
        self.defend_alone = partners and defend_alone
        self.farmers_hand = farmers_hand

    def pack(self) -> int:
        """The rules as one byte: the game type, then a bit for each house rule."""
        packed = GAME_TYPES.index(self.game) << 5
        for bit, name in enumerate(HOUSE_RULES):
            packed |= getattr(self, name) << bit
        return packed

    @staticmethod
    def unpack(packed: int) -> "Rules":
        if not 0 <= packed >> 5 < len(GAME_TYPES):
            raise ValueError("unknown game type")
        chosen = {name: bool(packed >> bit & 1) for bit, name in enumerate(HOUSE_RULES)}
        return Rules(GAME_TYPES[packed >> 5], **chosen)
