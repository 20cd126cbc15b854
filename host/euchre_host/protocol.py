"""The bot protocol: a position as one line of JSON, answered by an action."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from threading import Lock, Timer
from typing import BinaryIO, TextIO

from euchre.notation import spell
from euchre.view import View

from .positions import PositionError, read_position

LONGEST_LINE = 4096
_BLANK_WAIT_S = 1

Writer = Callable[[View, int], str]  # gives the line that answers a position with an action


def plainly(_view: View, action: int) -> str:
    return spell(action)


def answer(line: bytes, choose: Callable[[View], int], write: Writer = plainly) -> str:
    if len(line) > LONGEST_LINE:
        return f"error: the line is over {LONGEST_LINE} bytes"
    try:
        position = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        return f"error: the line is not JSON ({error})"
    try:
        view = read_position(position)
    except PositionError as error:
        return f"error: {error}"
    return write(view, choose(view))


def serve(choose: Callable[[View], int], source: BinaryIO, sink: TextIO, write: Writer = plainly) -> None:
    """Blank lines at the end are no positions. Any others get their errors, so answers stay in step with lines."""
    unanswered, turn = deque[bytes](), Lock()

    def reply() -> None:
        with turn:
            while unanswered:
                print(answer(unanswered.popleft(), choose, write), file=sink, flush=True)

    patience = Timer(_BLANK_WAIT_S, reply)
    try:
        for line in _lines(source):
            with turn:
                unanswered.append(line)
                is_first = len(unanswered) == 1
            if line.strip() or len(line) > LONGEST_LINE:
                patience.cancel()
                reply()
            elif is_first:  # the input may end here, or its writer may be waiting for the answer
                patience = Timer(_BLANK_WAIT_S, reply)
                patience.start()
    finally:
        patience.cancel()


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short just past the limit so that an endless one cannot fill memory."""
    while line := source.readline(LONGEST_LINE + 3):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE)
        yield line.removesuffix(b"\n").removesuffix(b"\r")
