"""The numbers of the inputs and outputs of Expert's networks.

Suits are renamed (trump, the other of its colour, then the two others) and seats count from the
one to act, so that positions which differ only by name are one position. A card's place in that
order is its *slot*. Before trump is made, the up card's suit stands in for it. A card's *standing*
is its suit and how many outstanding cards are above it, which late in a hand says more than its rank.

Any change here needs new weights.
"""

FAR = 7  # a side that needs this many points, or more, is far from the target

# Where each group of inputs starts, and what is added to that. These are for both networks.
ALWAYS = 0
HELD = 1  # slot
HAS_JOKER = 26
HOUSE_RULE = 27  # its place in HOUSE_RULES
NEEDS = 38  # side * 7 + the points that it needs, from 1 to 7, less one
WENT_UNDER = 59  # seat

# For bidding. A place counts from the dealer's left.
TURN = 63  # (round - 1) * 4 + place
OFFER = 71  # (place, or 4 in round two) * 8 + the up card's slot
LENGTH_AS_TRUMP = 111  # suit * 6 + cards held
LENGTH_BESIDE_UP = 135  # suit * 4 + cards held, up to 3
ACES = 151  # aces held
ENDGAME = 156  # (our needs - 1) * 4 + theirs - 1, when neither is over 4
BID_INPUTS = 172

# For everything after it
CONTRACT = 63  # (round - 1) * 16 + maker * 4 + dealer
UP = 95  # slot
UP_HELD = 120  # dealer
LONER = 124  # seat
LONE_DEFENDER = 128  # seat
PUT_AWAY = 132  # slot, of each card that this seat has put out of play
BEFORE_PLAY = 157  # the phase, counted from DEFENDING
TRICKS = 161  # 25 for the makers + their tricks * 5 + the defenders'
PLAYED = 211  # seat * 25 + slot, in tricks that are over
ON_TABLE = 311  # (seat - 1) * 25 + slot
LEADS = 386  # seat * 4 + suit, in tricks that are over
LENGTH = 402  # suit * 7 + cards held
UNSEEN = 430  # suit * 9 + cards outstanding
VOID = 466  # (seat - 1) * 4 + suit
YIELDED = 478  # (seat - 1) * 5 + the suit in which it followed under an opponent's card, or 4 if it failed to ruff one
MASTER = 493  # slot
LEADING = 518
WINNER = 519  # seats still to play after this one * 4 + the seat that is winning
LED = 531  # suit
BEST = 535  # slot
WINS = 560  # slot, of each legal card that would take the lead in the trick
HELD_STANDING = 585  # STANDINGS for a card that would take the lead + standing
BEST_STANDING = 637  # 8 for a plain card + the outstanding cards above it
UP_STANDING = 653  # the outstanding cards above it, while the dealer holds it
PLAY_INPUTS = 661

STANDINGS = 26

# Where each group of outputs starts. A bid has one for each result, and a call's group is at 5 times its suit.
TO_PASS, TO_GO_UNDER, TO_CALL, TO_CALL_ALONE, BID_OUTPUTS = 0, 11, 22, 42, 62
# A card has a pair for its slot and a pair for its standing. odds.py says what they mean.
TO_KEEP_PARTNER, TO_DEFEND_ALONE, BY_STANDING, FOR_ANY_CARD, PLAY_OUTPUTS = 50, 52, 54, 106, 109

# Each stage of a hand has later layers of its own. Tricks two to five follow the first.
BID_STAGE, EXCHANGE_STAGE, FIRST_TRICK_STAGE, FOURTH_TRICK_STAGE, STAGES = 0, 1, 2, 5, 7
