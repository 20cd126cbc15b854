"""The slots of the scene that the parts of the table draw in, and the sizes that they share."""

SEAT_WIDTH, FIGURE_HEIGHT, CORNER_WIDTH, CORNER_TOP = 52, 26, 96, 26
LIFT = 5  # pixels, by which the chosen card stands above its slot's place
SCORES = 0  # which is also a menu's title's
# SEATS and TRICK have one for each place; HAND has 6, BIDS 4, TOOLS 3 and MOVING 3.
TRUMP, UP_NOTE, TARGET, SEATS, DECK, TRICK, WORDS, HAND, BIDS, TOOLS, MOVING = 1, 2, 3, 4, 8, 9, 13, 14, 20, 24, 27
