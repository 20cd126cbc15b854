"""Parts of Expert's verdict."""

from euchre.expert.grading import verdict


def grade(expert, view, action):
    """Expert's choice, and what the action gives up against it."""
    best, costs, _ = verdict(expert, view)
    return best, costs[action]
