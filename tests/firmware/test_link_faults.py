"""What a handheld does when the cable brings something other than its friend's moves."""

from binascii import b2a_base64, crc32
from random import Random
from struct import pack

import pytest

from euchre.actions import REDEAL
from euchre_handheld.link import frames
from euchre_host.saves import from_folder, to_folder
from euchre_sim.autopair import until
from euchre_sim.autoplay import choose_row
from euchre_sim.line import plug, unplug
from support.pairs import Pair

pytestmark = pytest.mark.usefixtures("unpainted")


def framed(kind, content, version=frames.VERSION):
    frame = bytes((version, kind)) + content
    return b"$" + b2a_base64(frame + pack("<I", crc32(frame)))


def feed(handheld, make, ms=3000):
    for _ in range(ms // 20):
        handheld.board.port.arrive(make())
        handheld.run(20)


def saves_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def both(tmp_path):
    """It is the guest's turn to play a card."""
    both = Pair(tmp_path)
    both.start()
    both.play(lambda: both.guest.view() and both.guest.view().table.plays)
    until(both.inviter, both.inviter.waiting)
    return both


def test_whatever_comes_has_its_notice_and_changes_nothing(both, tmp_path):
    random, inviter, terms = Random(1), both.inviter, both.inviter.app.session.terms
    other = bytes([terms[0] ^ 1]) + terms[1:]
    actions, saves = both.actions(), saves_of(tmp_path)
    unplug(inviter.board.port)
    for message, make in (
        ("noise", lambda: random.randbytes(256)),
        ("noise", lambda: b"$\n" * 128),
        ("noise", lambda: b"$" + b"A" * 255),
        ("noise", lambda: framed(frames.PLAYING, terms + bytes(100))),
        ("noise", lambda: framed(frames.PLAYING, terms + b"\2" + random.randbytes(random.randrange(50)))),
        ("version", lambda: framed(frames.PLAYING, terms, frames.VERSION + 1)),
        ("other-game", lambda: framed(frames.PLAYING, other + bytes(21))),
        ("other-game", lambda: framed(random.randrange(2, 256), random.randbytes(random.randrange(60)))),
        ("inviting", lambda: framed(frames.INVITE, other)),
        ("choosing", lambda: framed(frames.HERE, b"ab")),
    ):
        feed(inviter, make)
        assert (inviter.screen(), inviter.app.screen.message) == ("no-link", message)
    assert (both.actions(), saves_of(tmp_path)) == (actions, saves)
    plug(inviter.board.port, both.guest.board.port)
    until(inviter, lambda: both.screens() == ["table", "table"])


@pytest.mark.parametrize("fault", ["illegal", "not an action", "changed", "the guest's card"])
def test_an_action_that_cannot_be_right_is_refused(both, fault):
    sender, hearer = (both.inviter, both.guest) if fault == "the guest's card" else (both.guest, both.inviter)
    hand, actions = sender.app.session.agreement.hand, both.actions()
    if fault == "changed":
        hand.actions[0] = REDEAL
    else:
        hand.actions.append({"illegal": REDEAL, "not an action": 255}.get(fault, hand.legal()[0]))
    sender.app.go("menu")
    hearer.run(1000)
    assert (hearer.app.screen.message, both.actions()) == ("apart", actions)
    assert hearer.app.session.agreement.hand.actions == actions[0]


def test_a_flood_is_read_a_little_at_a_time_and_keys_still_work(both):
    inviter, port = both.inviter, both.inviter.board.port
    unplug(port)
    port.received = framed(frames.HERE, b"ab") * 20_000
    before = len(port.received)
    inviter.app.step()
    assert before - len(port.received) == 2 * frames.MOST_BYTES
    inviter.keys("ok")
    assert inviter.screen() == "pause"
    assert port.received


def test_the_longest_frame_and_the_longest_save_are_within_their_limits(both, tmp_path):
    session, sent = both.inviter.app.session, []
    session.agreement.hand.actions += [0] * (31 - len(session.log))  # more than any hand has
    both.inviter.board.port.write = sent.append
    both.inviter.time.ms += frames.BEAT_MS
    session.agreement.poll(True)
    session.save(both.inviter.app.files)
    assert 90 < max(map(len, sent)) <= frames.MOST_BYTES
    assert 90 < max(path.stat().st_size for path in (tmp_path / "0").glob("game-*")) <= 128


def test_the_lobby_offers_only_games_that_it_can_play(switch_on):
    handheld, random = switch_on(), Random(2)
    choose_row(handheld, "friends", "cable", "join")
    good = [1, 2, 4, 0, 1, 1, 1]
    for at, wrong in ((0, 1 << 30), (2, 5), (3, 65535), (3, 32 * 4), (4, 0), (4, 2), (4, 255), (5, 3), (6, 3)):
        terms = pack(frames.TERMS, *good[:at], wrong, *good[at + 1 :])
        feed(handheld, lambda terms=terms: framed(frames.INVITE, terms), 100)
        assert handheld.app.screen.message == "version"
    feed(handheld, lambda: framed(random.randrange(8), random.randbytes(random.randrange(40))))
    feed(handheld, lambda: framed(frames.INVITE, pack(frames.TERMS, *good)), 100)
    assert (handheld.app.screen.message, handheld.app.session) == ("offer", None)


@pytest.mark.parametrize("row", ["partner", "join"])
def test_a_handheld_of_release_1_1_is_named_as_another_version_to_inviter_and_guest(switch_on, row):
    handheld = switch_on()
    choose_row(handheld, "friends", "cable", row)
    feed(handheld, lambda: framed(frames.HERE, b"\1\0", 1), 100)
    assert handheld.app.screen.message == "version"


def test_a_handheld_wired_to_itself_hears_only_noise(switch_on):
    handheld = switch_on()
    plug(handheld.board.port, handheld.board.port)
    choose_row(handheld, "friends", "cable", "partner")
    handheld.run(3000)
    assert handheld.app.screen.message == "noise"


def test_both_say_so_if_one_has_gone_back_and_the_other_has_lost_those_hands(both, tmp_path):
    earlier = from_folder(tmp_path / "1")
    both.play(lambda: both.inviter.app.session.game.number == 3 == both.guest.app.session.game.number)
    to_folder(earlier, tmp_path / "1")
    (tmp_path / "0" / "history" / "000001").write_bytes(b"damaged")
    both.power_cycle(1)
    both.inviter.run(8000)
    if both.inviter.screen() == "notice":
        both.inviter.press("ok")
        both.inviter.run(8000)
    assert [end.app.screen.message for end in (both.inviter, both.guest)] == ["apart", "apart"]
