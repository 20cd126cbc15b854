"""The inner loops of Expert's networks. They are apart so that a handheld can keep them, and free the rest."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

FRACTION_BITS = 7


def add_packed_row(sums: "array[int]", width: int, row: bytearray, number: int) -> None:
    """Adds a row of a first layer, and row 0 starts the sums afresh.

    The first byte is a step, in 2048ths. Each other holds two weights, the low bits first: 8 plus its value in steps.
    """
    step = row[0] << 3
    for column in range(width):
        weight = (row[1 + column // 2] >> column % 2 * 4 & 15) - 8
        sums[column] = (sums[column] if number else 0) + step * weight


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """Adds `count` rows of a later layer to the sums, each times its unit's level. Row 0 starts the sums afresh.

    A weight is one byte: 128 plus its value in 128ths. `levels` has the sums of the layer before, from `first` on.
    A negative one counts as 0.
    """
    for column in range(0 if first else width):
        sums[column] = 0
    for row in range(count):
        level = levels[first + row] + 64 >> FRACTION_BITS
        if level > 0:
            start = row * width
            for column in range(width):
                sums[column] += level * (rows[start + column] - 128)
