"""Expert, the strongest computer player, and its grading of other players' choices. See docs/expert.md."""

MAGIC = b"EUW3"  # how the weights file begins


class WeightsError(ValueError):
    """The weights file is missing or damaged."""
