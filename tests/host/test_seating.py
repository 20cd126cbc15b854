"""`euchre match` with programs that misbehave."""

import shlex
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest

from euchre_host import seating


def python(code):
    return shlex.join([sys.executable, "-c", code])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "ended with exit status 0"),
        ("input(); exit(3)", "ended with exit status 3"),
        ("import os; os.kill(os.getpid(), 9)", "ended by signal 9"),
        ("import os, time; os.close(1); time.sleep(30)", "closed its input or its output"),
    ],
)
def test_a_bot_that_goes_is_reported_with_its_status(euchre, code, cause):
    euchre("match", python(code), "easy", fails=cause)


@pytest.mark.parametrize(
    ("own_session", "then", "cause"),
    [(False, "child.wait()", "no answer in 2 s"), (True, "child.wait()", "no answer"), (False, "exit(4)", "status 4")],
)
def test_the_time_limit_ends_a_wrapper_and_its_child(euchre, monkeypatch, tmp_path, own_session, then, cause):
    monkeypatch.setattr(seating, "PATIENCE_S", 2)
    wrapper = f"""import subprocess
child = subprocess.Popen(["sleep", "100"], start_new_session={own_session})
print(child.pid, file=open({str(tmp_path / "pid")!r}, "w"), flush=True)
{then}"""
    euchre("match", python(wrapper), "easy", fails=cause)
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int((tmp_path / "pid").read_text()))
        with suppress(psutil.TimeoutExpired):
            child.wait(1)
        assert child.status() == psutil.STATUS_ZOMBIE


def test_windows_is_given_the_command_as_it_was_typed(euchre, monkeypatch):
    command, started = r'python C:\bots\bot.py "C:\my bots\weights"', []

    def start(words, **_):
        started.append(words)
        raise FileNotFoundError(2, "No such file")

    monkeypatch.setattr(seating, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(subprocess, "Popen", start)
    euchre("match", command, "easy", fails="No such file")
    assert started == [command]


@pytest.mark.parametrize(("command", "cause"), [("", "it is empty"), ("bot 'x", "No closing quotation")])
def test_a_command_that_cannot_be_split_is_refused_with_the_cause(euchre, command, cause):
    euchre("match", command, "easy", fails=cause)
