class Chance:
    """Random numbers that are the same on both interpreters."""

    def __init__(self, seed):
        self.state = seed + 1

    def below(self, limit):
        self.state = self.state * 48271 % 0x7FFFFFFF
        return self.state % limit
