"""Where things lie on the table. Places go clockwise from the viewer's: south, west, north, east.

Every choice lies along the foot. All that is above `open_to` is open felt, where a tap only ever hurries.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.items import Box

SEAT_WIDTH, FIGURE_HEIGHT, CORNER_WIDTH, CORNER_TOP = 52, 26, 96, 26


class Layout:
    seats: tuple[tuple[int, int], ...]
    trick: tuple[tuple[int, int], ...]
    tools: "tuple[Box, ...]"

    def __init__(self, wide: bool, large: bool) -> None:
        if wide:
            sides = 71 if large else 63
            self.seats = ((1, 186), (1, sides + 2), (103, 25), (267, sides + 2))
            self.trick = ((138, 90), (57, sides), (159, 27), (219, sides))
            self.hand = (1, 180, 242)  # x, y, width
            self.bids, self.open_to = (3, 151, 238, 26), 151
            self.tools = ((246, 164, 72, 24), (246, 190, 72, 24), (246, 216, 72, 24))
            self.bid_words, self.play_words = (55, 89, 210, 60), (2, sides + 61, 316, 113 - sides)
        else:
            self.seats = ((1, 240), (1, 88), (93, 25), (187, 88))
            self.trick = ((98, 137), (53, 94), (98, 75), (143, 94))
            self.hand = (1, 232, 238)
            self.bids, self.open_to = (3, 195, 234, 32), 195
            self.tools = ((3, 295, 75, 24), (82, 295, 76, 24), (162, 295, 75, 24))
            self.bid_words, self.play_words = (2, 137, 236, 56), (2, 156, 236, 69)
        self.deck = self.trick[2]  # and the up card
