"""What is particular to a model of the PicoCalc's panel: 320x320 of an ST7365P's 320x480 pixels."""

_SIDE, _MARGIN, _UNSEEN_ROWS = 320, 40, 160
_ROWS_REVERSED, _TURNED = 0x80, 0x20


class SquareGlass:
    """The picture belongs in the middle, between two margins that must be painted black."""

    def __init__(self, landscape: bool) -> None:
        self.size = (320, 240) if landscape else (240, 320)
        self._black = [0, 0]  # bytes, in each margin

    def corner(self, order: int) -> tuple[int, int]:
        """Where the picture starts, as the memory is addressed."""
        left, top = (_SIDE - self.size[0]) // 2, (_SIDE - self.size[1]) // 2
        return (_SIDE, _SIDE) if order & _TURNED else (left, top + (_UNSEEN_ROWS if order & _ROWS_REVERSED else 0))

    def blackens(self, window: tuple[int, int, int, int], data: "bytearray | memoryview | bytes") -> bool:
        """Whether this is black for a margin. The window's edges are inclusive, and count from the picture's corner."""
        left, top, right, bottom = window
        across, along = ((top, bottom), (left, right)) if self.size[0] == _SIDE else ((left, right), (top, bottom))
        if along != (0, _SIDE - 1) or across not in ((-_MARGIN, -1), (240, 239 + _MARGIN)) or any(data):
            return False
        self._black[across[0] > 0] += len(data)
        return True

    def cleared(self) -> bool:
        return min(self._black) >= 2 * _SIDE * _MARGIN
