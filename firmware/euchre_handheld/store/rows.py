"""The statistics and the rating both keep games apart by row: the game type, the opponents' level, and any help."""


def row_of(game: int, level: int, assisted: int) -> int:
    return (game * 3 + level) * 2 + assisted
