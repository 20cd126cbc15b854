"""`euchre play --link` and `--link-listen`."""

import json
import os
import socket
import subprocess
import sys

import pytest

from euchre_host.link_cable import SerialCable
from euchre_sim.board import VirtualTime

TO_CABLE = "down down down ok down ok "


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server


def test_two_headless_simulators_play_each_other_and_go_on_after_both_are_restarted(listener, tmp_path):
    number = listener.getsockname()[1]
    listener.close()

    def play(inviter_keys, guest_keys):
        command = [sys.executable, "-m", "euchre_host", "play", "--headless", "--seed", "3", "--state"]
        ends = [
            subprocess.Popen([*command, tmp_path / name, *link, "--keys", keys], stdout=subprocess.PIPE)
            for name, link, keys in (
                ("inviter", ("--link-listen", str(number)), inviter_keys),
                ("guest", ("--link", f"socket://127.0.0.1:{number}"), guest_keys),
            )
        ]
        return [json.loads(end.communicate(timeout=120)[0]) for end in ends]

    inviter, guest = play(TO_CABLE + "ok ok", TO_CABLE + "down down ok ok ok ok")
    assert inviter["screen"] == guest["screen"] == "table"
    (position,) = filter(None, (inviter["position"], guest["position"]))
    assert (position["up"], len(position["bids"]) >= 4) == ("JS", True)
    assert play("", "") == [inviter, guest]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_serial_port_carries_bytes_both_ways_and_may_vanish():
    master, slave = os.openpty()
    cable = SerialCable(VirtualTime(1000), os.ttyname(slave))
    cable.write(b"$out\n")
    os.write(master, b"$in\n")
    assert (os.read(master, 99), cable.read(cable.any())) == (b"$out\n", b"$in\n")
    os.close(slave)
    os.close(master)
    cable.write(b"$lost\n")
    assert (cable.any(), cable.hung_up) == (0, True)


def test_a_link_that_cannot_be_had_is_named(euchre, listener, tmp_path, monkeypatch):
    monkeypatch.setattr("euchre_host.link_cable.PATIENCE_S", 0)
    number = listener.getsockname()[1]

    def play(*options, fails):
        euchre("play", "--headless", "--state", tmp_path, *options, fails=fails)

    play("--link", tmp_path / "none", fails="No such file")
    play("--link", "socket://127.0.0.1", fails="neither a serial port nor a URL")
    play("--link-listen", number, fails=f"Cannot listen on port {number} of 127.0.0.1")
    play("--link", "loop://", "--set", "link_tx=none", "--set", "link_rx=none", fails="no pins")
    listener.close()
    play("--link", f"socket://127.0.0.1:{number}", fails="Nothing is listening")
