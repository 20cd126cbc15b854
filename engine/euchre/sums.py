"""The inner loop of Expert's networks. It is apart from them so that a handheld can keep it, and free the rest."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

FRACTION_BITS = 7


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """Adds `count` rows of weights to the sums, each times its unit's level.

    `levels` has the sums of the layer before, from `first` on. A negative one counts as 0.
    """
    for row in range(count):
        level = levels[first + row] + 64 >> FRACTION_BITS
        if level > 0:
            start = row * width
            for column in range(width):
                sums[column] += level * (rows[start + column] - 128)
