"""Where things lie on the table. Places go clockwise from the viewer's: south, west, north, east."""

PLATE_WIDTH, PLATE_HEIGHT, FIGURE_HEIGHT = 66, 32, 26


class Layout:
    plates: tuple[tuple[int, int], ...] = ((2, 196), (2, 92), (87, 51), (172, 92))
    figures: tuple[tuple[int, int], ...] = ((0, 0), (2, 66), (87, 25), (172, 66))  # the viewer has none
    trick: tuple[tuple[int, int], ...] = ((98, 160), (50, 126), (98, 86), (146, 126))
    deck = (98, 112)  # and the up card
    hand = (1, 238, 238)  # x, y, width
    lift = 8  # of the chosen card
    choices = (71, 127, 168, 108)
    bid_button = (2, 158, 66, 34)
    card_button = (172, 194, 66, 34)
    note_bottom = 84  # a note above this covers no card


class Landscape(Layout):
    plates = ((2, 190), (2, 98), (154, 28), (252, 98))
    figures = ((0, 0), (2, 72), (87, 34), (252, 72))
    trick = ((161, 82), (70, 74), (115, 66), (206, 74))
    deck = (138, 76)
    hand = (76, 159, 240)
    lift = 7
    choices = (71, 63, 178, 94)
    bid_button = card_button = (2, 152, 66, 34)
    note_bottom = 64
