"""Expert, the strongest computer player, and its grading of other players' choices. See docs/expert.md."""


class WeightsError(ValueError):
    """The weights file is missing or damaged."""
