"""Computer players on the host: our own levels, and other programs through the bot protocol."""

import json
import shlex
import subprocess
import sys
import threading
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from euchre.notation import spell
from euchre.players import LEVELS, player
from euchre.players.expert import WEIGHTS, Expert
from euchre.players.network import FRACTION_BITS, WeightsError
from euchre.view import View

from .errors import UserError
from .protocol import write_position

Player = Callable[[View], int]
PATIENCE_S = 60


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """network.add_rows in NumPy: the same integers, several times sooner."""
    weights = np.frombuffer(rows, np.uint8, count * width).reshape(count, width).astype(np.int32) - 128
    shares = np.maximum(np.frombuffer(levels, np.int32)[first : first + count] + 64 >> FRACTION_BITS, 0)
    np.frombuffer(sums, np.int32)[:] += shares @ weights


def load_expert(weights: Path | None = None) -> Expert:
    expert = Expert(str(weights or WEIGHTS), adder=add_rows)
    for _ in expert.checking():
        pass
    return expert


def level_player(level: str) -> Player:
    if level != "expert":
        return player(level)
    try:
        return load_expert().choose
    except WeightsError as error:
        print(f"{error}, so Normal plays in its place.", file=sys.stderr)
        return player("normal")


@contextmanager
def seated(name: str) -> Iterator[Player]:
    """A level, or else a command that speaks the bot protocol."""
    if name.lower() in LEVELS:
        yield level_player(name.lower())
        return
    try:
        process = subprocess.Popen(shlex.split(name), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    except (OSError, ValueError, IndexError):
        raise UserError(f"'{name}' is neither a level ({', '.join(LEVELS)}) nor a command that can be run.") from None
    with process:
        try:
            yield lambda view: _ask(name, process, view)
        finally:
            process.kill()


def _ask(name: str, process: subprocess.Popen[bytes], view: View) -> int:
    assert process.stdin
    assert process.stdout
    position = json.dumps(write_position(view))
    watchdog = threading.Timer(PATIENCE_S, process.kill)
    watchdog.start()
    try:
        process.stdin.write(position.encode() + b"\n")
        answer = process.stdout.readline(4096).decode(errors="replace")
    except OSError:
        answer = ""
    finally:
        watchdog.cancel()
    if not answer:
        raise UserError(f"'{name}' ended, or gave no answer in {PATIENCE_S} s. Does it flush its output?")
    allowed = {spell(action): action for action in view.legal}
    if answer.strip() not in allowed:
        raise UserError(f"'{name}' answered {answer.strip()!r}, which is not one of {list(allowed)}, to {position}")
    return allowed[answer.strip()]
