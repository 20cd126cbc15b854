"""Where things lie on the table. Places go clockwise from the viewer's: south, west, north, east.

Every choice lies along the foot. All that is above `open_to` is open felt, where a tap only ever hurries.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.items import Box


class Layout:
    """It has no methods, which would keep this module in the heap beside the table."""

    seats: tuple[tuple[int, int], ...]
    trick: tuple[tuple[int, int], ...]
    deck: tuple[int, int]  # and the up card
    hand: tuple[int, int, int]  # x, y, width
    open_to: int
    bids: "Box"
    bid_words: "Box"
    play_words: "Box"
    tools: "tuple[Box, ...]"


def arranged(wide: bool, large: bool) -> Layout:
    layout = Layout()
    if wide:
        sides = 71 if large else 63
        layout.seats = ((1, 186), (1, sides + 2), (103, 25), (267, sides + 2))
        layout.trick = ((138, 90), (57, sides), (159, 27), (219, sides))
        layout.hand = (1, 180, 242)
        layout.bids, layout.open_to = (3, 151, 238, 26), 151
        layout.tools = ((246, 164, 72, 24), (246, 190, 72, 24), (246, 216, 72, 24))
        layout.bid_words, layout.play_words = (55, 89, 210, 60), (2, sides + 61, 316, 113 - sides)
    else:
        layout.seats = ((1, 240), (1, 88), (93, 25), (187, 88))
        layout.trick = ((98, 137), (53, 94), (98, 75), (143, 94))
        layout.hand = (1, 232, 238)
        layout.bids, layout.open_to = (3, 195, 234, 32), 195
        layout.tools = ((3, 295, 75, 24), (82, 295, 76, 24), (162, 295, 75, 24))
        layout.bid_words, layout.play_words = (2, 137, 236, 56), (2, 156, 236, 69)
    layout.deck = layout.trick[2]
    return layout
