"""What a seat can do. An action is a card (to play or discard) or one of these.

The numbers are stored in saves, so they never change. Ask an action's kind here, and never by comparing it.
"""

PASS = 25  # also declines to defend alone
ORDER = 26
ORDER_ALONE = 27
CALL = 28  # plus the suit
CALL_ALONE = 32  # plus the suit
DEFEND_ALONE = 36
REDEAL = 37
GO_UNDER = 38  # the three cards to swap are the next three actions
OFFERS = (REDEAL, GO_UNDER)  # what a poor hand may do before it bids


def is_card(action: int) -> bool:
    return 0 <= action < PASS


def is_call(action: int) -> bool:
    """Whether it names a suit in round 2, alone or not."""
    return CALL <= action < DEFEND_ALONE


def makes_trump(action: int) -> bool:
    return ORDER <= action < DEFEND_ALONE


def suit_made(action: int, up_suit: int) -> int:
    """The trump of an action that makes one."""
    return action & 3 if action >= CALL else up_suit


def is_alone(action: int) -> bool:
    return action == ORDER_ALONE or CALL_ALONE <= action <= DEFEND_ALONE
