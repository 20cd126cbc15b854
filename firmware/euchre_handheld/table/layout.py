"""Where things lie on the table. Places go clockwise from the player's: south, west, north, east."""

BAR, STATUS = 24, 16  # heights of the score bar and the status line
PLATE_WIDTH, PLATE_HEIGHT = 62, 34


class Layout:
    plates: tuple[tuple[int, int], ...] = ((4, 190), (4, 76), (89, 29), (174, 76))
    trick: tuple[tuple[int, int], ...] = ((98, 152), (48, 114), (98, 67), (148, 114))
    deck = (98, 67)  # and the up card
    up_note = (156, 29)
    hand = (1, 238, 238)  # x, y, width
    lift = 8  # of the chosen card
    choices = (72, 135, 164, 94)
    claim = (146, 194, 90, 30)
    note = (0, 146, 240, 88)  # the guided hand's


class Landscape(Layout):
    plates = ((4, 186), (4, 92), (129, 29), (254, 92))
    trick = ((161, 86), (69, 74), (115, 66), (207, 74))
    deck = (264, 26)
    up_note = (236, 27)
    hand = (76, 159, 240)
    lift = 7
    choices = (78, 65, 164, 90)
    claim = (115, 100, 90, 30)
    note = (0, 24, 204, 126)
