"""The unit in which Expert values an action, and in which the coach says what a choice cost."""

POINT = 512
MISTAKE = POINT // 6  # the least cost that is worth a remark
EVEN = POINT // 25  # choices closer than this are about equal
