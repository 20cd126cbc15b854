"""Seats the players of a match: our own levels, or other programs through the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

import psutil

from euchre.notation import spell
from euchre.players import LEVELS
from euchre.view import View

from .errors import UserError
from .players import Player, level_player
from .positions import write_position

PATIENCE_S = 60
_LAST_WORDS_S = 2  # from a bot's closing its output to its exit


@contextmanager
def seated(name: str) -> Iterator[Player]:
    """A level, or else a command that speaks the bot protocol."""
    if name.lower() in LEVELS:
        yield level_player(name.lower())
        return
    with _start(name) as process:
        try:
            yield lambda view: _ask(name, process, view)
        finally:
            _stop(process)


def _start(command: str) -> subprocess.Popen[bytes]:
    try:
        # Windows takes a command line whole, and a backslash there escapes nothing.
        words = command if sys.platform == "win32" else shlex.split(command)
        return subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True)
    except OSError as error:
        cause = error.strerror
    except (ValueError, IndexError) as error:
        cause = str(error) if command.strip() else "it is empty"
    raise UserError(f"'{command}' is neither a level ({', '.join(LEVELS)}) nor a command that can be run: {cause}.")


def _stop(process: subprocess.Popen[bytes]) -> None:
    """The command may be a wrapper, so whatever it started goes with it."""
    if process.poll() is None:
        with suppress(psutil.Error):
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)  # those whose parent has gone
    process.kill()


def _ask(name: str, process: subprocess.Popen[bytes], view: View) -> int:
    position = json.dumps(write_position(view))
    answer = _exchange(process, position)
    if not answer:
        raise UserError(f"'{name}' {_why_silent(process, timed_out=answer is None)}")
    allowed = {spell(action): action for action in view.legal}
    if answer.strip() not in allowed:
        raise UserError(f"'{name}' answered {answer.strip()!r}, which is not one of {list(allowed)}, to {position}")
    return allowed[answer.strip()]


def _exchange(process: subprocess.Popen[bytes], line: str) -> str | None:
    """The line that comes back: empty if the bot has hung up, and None if it takes too long."""
    answers = []

    def talk() -> None:
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(line.encode() + b"\n")
            answers.append(process.stdout.readline(4096).decode(errors="replace"))
        except (OSError, ValueError):
            answers.append("")

    talker = Thread(target=talk, daemon=True)  # on Windows, a read of a pipe cannot be given a time limit
    talker.start()
    talker.join(PATIENCE_S)
    return answers[0] if answers else None


def _why_silent(process: subprocess.Popen[bytes], timed_out: bool) -> str:
    try:
        status = process.wait(0 if timed_out else _LAST_WORDS_S)
    except subprocess.TimeoutExpired:
        if timed_out:
            return f"gave no answer in {PATIENCE_S} s. Does it flush its output?"
        return "closed its input or its output before it answered."
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)}) before it answered."
    return f"ended with exit status {status} before it answered."
