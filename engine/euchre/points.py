"""The unit in which Expert values an action, and in which the coach says what a choice cost."""

POINT = 512
CERTAIN = 1000  # as a chance
UNPRICED = -1  # in place of the cost of a card that goes under, which Expert cannot vouch for
MISTAKE = POINT // 6  # the least cost that is worth a remark
SLIP = MISTAKE // 2  # the least that makes a puzzle's answer wrong
EVEN = POINT // 25  # choices closer than this are about equal
