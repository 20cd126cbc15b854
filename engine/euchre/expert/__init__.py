"""Expert, the strongest computer player, and its grading of other players' choices. See docs/expert.md."""
