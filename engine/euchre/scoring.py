"""What a hand scores and why, and when a game is over."""

from .cards import NONE
from .rules import Rules


def result(rules: Rules, taken: int, alone: bool, defended_alone: bool = False) -> tuple[str, int]:
    """Why the makers' tricks score, and the points: theirs or, if negative, those of each side that defends."""
    if taken == 5:
        return ("loner", 4) if alone else ("march", 2) if rules.sides == 2 else ("march", 3)
    if taken >= 3:
        return "made", 1
    if alone and rules.euchred_loner_scores_4:
        return "euchred-loner", -4
    if defended_alone:
        return "lone-defence", -4
    return ("super-euchre", -4) if rules.super_euchre and not taken else ("euchre", -2)


def is_over(rules: Rules, score: list[int], played: int = 0) -> bool:
    """`played` counts the hands in which trump was made."""
    if rules.deals:
        return played >= rules.deals
    return max(score) >= rules.target and score.count(max(score)) == 1


def winner(rules: Rules, score: list[int], played: int = 0) -> int:
    """The side that has won, or NONE. A round of fixed length can end in a tie."""
    return score.index(max(score)) if is_over(rules, score, played) and score.count(max(score)) == 1 else NONE
