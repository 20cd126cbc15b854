"""What a seat can do. An action is a card (to play or discard) or one of these.

The numbers are stored in saves, so they never change.
"""

PASS = 25  # also declines to defend alone
ORDER = 26
ORDER_ALONE = 27
CALL = 28  # plus the suit
CALL_ALONE = 32  # plus the suit
DEFEND_ALONE = 36
REDEAL = 37


def is_alone(action: int) -> bool:
    return action == ORDER_ALONE or CALL_ALONE <= action <= DEFEND_ALONE
