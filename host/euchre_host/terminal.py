"""Prints sentences that may quote a file or a board, whose control characters must not reach the terminal."""

import sys


def inert(text: str) -> str:
    """With an escape such as \\x1b in place of each character that a terminal would act on, but for line breaks."""
    return "".join(each if each.isprintable() or each == "\n" else ascii(each)[1:-1] for each in text)


def tell(text: str) -> None:
    print(inert(text), flush=True)


def complain(text: object) -> None:
    print(inert(str(text)), file=sys.stderr, flush=True)


def warn(text: str) -> None:
    complain(f"Warning: {text}")
