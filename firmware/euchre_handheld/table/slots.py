"""The numbers by which the parts of the table know each other."""

SCORES = 0  # its slot of the scene, which is also a menu's title's
# The slots after it. FIGURES, PLATES and TRICK have one for each place;
# HAND has 6, CHOICES 4, MOVING 3 and NOTE 2.
TRUMP, UP_NOTE, FIGURES, PLATES, DEALER_BADGE, MAKER_BADGE, PANEL, DECK = 1, 2, 2, 6, 10, 11, 12, 13
TRICK, LEAD_TAG, HAND, CHOICES, BUTTON, MOVING, NOTE, STATUS_LINE = 14, 18, 19, 25, 29, 30, 33, 35

# What the button offers. Each stands in for an action.
HINT, CLAIM = 98, 99
ON_BUTTON = 32  # added to a prompt's focus while the button has the cursor

CHIP_PITCH = 29  # of the suits in a row of the bidding box
