"""Expert, the strongest computer player, and its grading of other players' choices. See docs/expert.md."""

WEIGHTS = __file__[: -len("__init__.py")] + "expert.bin"
MAGIC = b"EUW3"  # how the weights file begins


class WeightsError(ValueError):
    """The weights file is missing or damaged."""
