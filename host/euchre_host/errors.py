"""The one kind of error that the command reports without a traceback."""


class UserError(Exception):
    """Its message names the cause and, where there is one, the next step."""
