"""The rules of Euchre once more, in words and sets. It shares no code with the engine, which it checks."""

CARDS = [rank + suit for suit in "CDHS" for rank in "9TJQKA"] + ["JK"]
CALLS = [f"call {suit}{alone}" for alone in ("", " alone") for suit in "CDHS"]
NAMES = [*CARDS, "pass", "order", "order alone", *CALLS, "defend alone", "redeal", "go under"]
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def named(mask):
    return {card for at, card in enumerate(CARDS) if mask >> at & 1}


def is_low(card):
    return card[0] in "9T"


def suit_in_play(card, trump):
    return trump if card in ("JK", "J" + SAME_COLOUR[trump]) else card[1]


def height(card, trump, led):
    order = [rank + led for rank in "9TJQKA" if suit_in_play(rank + led, trump) != trump]
    order += [rank + trump for rank in "9TQKA"] + ["J" + SAME_COLOUR[trump], "J" + trump, "JK"]
    return order.index(card) if card in order else -1


class Deal:
    """Follows one hand, and fails unless each turn had the right seat and the right choices."""

    def __init__(self, game, rules, deal, turns):
        self.seats, self.rule, self.turns = 3 if game == "cutthroat" else 4, rules.get, iter(turns)
        self.canadian = game == "british" or rules.get("canadian_loner")
        self.dealer, self.hands, self.up, self.kitty = deal[0], [*map(named, deal[1])], CARDS[deal[2]], named(deal[3])
        assert len(set().union(*self.hands, self.kitty, [self.up])) == 5 * self.seats + 4
        self.offered, self.out, self.under = "H" if self.up == "JK" else self.up[1], set(), False
        self.why, self.points = self.played()
        assert next(self.turns, None) is None

    def ask(self, seat, choices):
        turn, legal, action = next(self.turns)
        assert (turn, sorted(NAMES[each] for each in legal)) == (seat, sorted(choices))
        return NAMES[action]

    def put_down(self, seat, choices):
        self.hands[seat].remove(card := self.ask(seat, choices))
        return card

    def after(self, seat):
        """The seats that are in the hand, clockwise from that one's left."""
        return [each for step in range(1, self.seats + 1) if (each := (seat + step) % self.seats) not in self.out]

    def may_name(self, seat, suit):
        return not self.rule("must_hold_trump") or any(card[1] == suit for card in self.hands[seat])

    def first_turn(self, seat, dealt=True):
        choices, high = ["pass"], [card[0] for card in self.hands[seat] if not is_low(card)]
        if self.may_name(seat, self.offered):
            choices += ["order"] * (not (self.canadian and seat == (self.dealer + 2) % 4))
            choices += ["order alone"] * (self.seats == 4)
        if dealt and ((self.rule("farmers_hand") and not high) or (self.rule("ace_no_face") and high == ["A"])):
            choices.append("redeal")
        if self.rule("go_under") and not self.under and len(high) <= 2:
            choices.append("go under")
        if (action := self.ask(seat, choices)) != "go under":
            return action
        for _ in range(3):
            low = [card for card in CARDS if card in self.hands[seat] and is_low(card)]
            self.put_down(seat, low[:1] if len(high) == 2 else low)
        self.hands[seat] |= self.kitty
        self.under = True
        return self.first_turn(seat, dealt=False)

    def second_turn(self, seat):
        stuck, others = self.rule("stick_the_dealer") and seat == self.dealer, set("CDHS") - {self.offered}
        suits = [suit for suit in others if self.may_name(seat, suit)] or (others if stuck else [])
        calls = [call for call in CALLS if call[5] in suits and (self.seats == 4 or "alone" not in call)]
        return self.ask(seat, calls + ["pass"] * (not stuck))

    def played(self):
        for turn in (self.first_turn, self.second_turn):
            for seat in self.after(self.dealer):
                if (call := turn(seat)) != "pass":
                    return ("redeal", [0] * self.seats) if call == "redeal" else self.contract(seat, call)
        return "thrown-in", [0] * self.seats

    def contract(self, maker, call):
        alone, makers = "alone" in call, {maker, (maker + 2) % 4} if self.seats == 4 else {maker}
        self.out = makers - {maker} if alone else set()
        for seat in self.after(maker)[:-1] if alone and self.rule("defend_alone") else ():
            if self.ask(seat, ["pass", "defend alone"]) != "pass":
                self.out.add((seat + 2) % 4)
                break
        if call.startswith("order") and self.dealer not in self.out:
            self.put_down(self.dealer, self.hands[self.dealer])
            self.hands[self.dealer].add(self.up)
        if alone and self.rule("partners_best"):
            self.hands[maker].add(self.put_down((maker + 2) % 4, self.hands[(maker + 2) % 4]))
            self.put_down(maker, self.hands[maker])
        leader, taken = self.after(maker if alone and self.rule("loners_left_leads") else self.dealer)[0], 0
        for _ in range(5):
            leader = self.trick(leader, self.offered if call.startswith("order") else call[5])
            taken += leader in makers
        why, points = self.scored(taken, alone)
        return why, [points * ((seat in makers) == (taken >= 3)) for seat in range(self.seats)]

    def trick(self, leader, trump):
        led, heights = None, {}
        for seat in self.after(leader - 1):
            following = [card for card in self.hands[seat] if suit_in_play(card, trump) == led]
            card = self.put_down(seat, following or self.hands[seat])
            led = led or suit_in_play(card, trump)
            heights[seat] = height(card, trump, led)
        return max(heights, key=heights.get)

    def scored(self, taken, alone):
        rows = [
            (taken == 5 and alone, "loner", 4),
            (taken == 5, "march", 3 if self.seats == 3 else 2),
            (taken >= 3, "made", 1),
            (alone and self.rule("euchred_loner_scores_4"), "euchred-loner", 4),
            (len(self.out) == 2, "lone-defence", 4),
            (taken == 0 and self.rule("super_euchre"), "super-euchre", 4),
            (True, "euchre", 2),
        ]
        return next((why, points) for applies, why, points in rows if applies)


def check_game(game, rules, hands):
    """Each hand is its deal, its turns, why it scored, the score after it, whether the game is over, and who won."""
    target = rules.get("target") or {"play-to-15": 15, "british": 11}.get(game, 10)
    score, counted, dealer = [0] * (3 if game == "cutthroat" else 2), 0, hands[0][0][0]
    for deal, turns, *said in hands:
        hand = Deal(game, rules, deal, turns)
        assert hand.dealer == dealer
        score = [before + gain for before, gain in zip(score, hand.points, strict=False)]
        counts = hand.why != "redeal" and not (hand.why == "thrown-in" and "deals" in rules)
        counted, dealer = counted + counts, (dealer + counts) % hand.seats
        leaders = [side for side, points in enumerate(score) if points == max(score)]
        over = counted == rules["deals"] if "deals" in rules else max(score) >= target and len(leaders) == 1
        assert said == [hand.why, score, over, leaders[0] if over and len(leaders) == 1 else -1]
