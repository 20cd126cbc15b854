"""Expert, the strongest computer player, and its grading of other players' choices. See docs/expert.md."""

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"
MAGIC = b"EUW3"  # how the weights file begins


class WeightsError(ValueError):
    """The weights file is missing or damaged."""
