"""The simulator's window, and typing or pasting a game code."""

import datetime

import pygame
import pytest

from euchre import gamecode
from euchre_sim.aiming import tap_on_row
from euchre_sim.autoplay import choose_row
from euchre_sim.desktop.case import Case
from euchre_sim.desktop.window import Window
from euchre_sim.handheld import spot_of
from euchre_sim.narrator import Narrator
from euchre_sim.typed_code import code_in

CODE = "000-06T-01E"


class User:
    def __init__(self, handheld):
        self.handheld, self.window, self.case = handheld, Window(handheld), Case(handheld.board)

    def send(self, *events):
        for kind, details in events:
            self.window.handle(pygame.Event(kind, details))
        self.window.frame(900)

    def press(self, key, **details):
        self.send((pygame.KEYDOWN, {"key": key} | details), (pygame.KEYUP, {"key": key}))

    def type(self, text):
        for character in text:
            self.press(ord(character.lower()), unicode=character)

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.press(pygame.K_v, mod=pygame.KMOD_LCTRL, unicode="\x16")

    def in_window(self, x, y):
        zoom, left, top = self.window.placing()
        return left + x * zoom, top + y * zoom

    def mouse(self, kind, x, y):
        return kind, {"pos": self.in_window(x, y), "button": 1}

    def click(self, x, y):
        self.send(self.mouse(pygame.MOUSEBUTTONDOWN, x, y), self.mouse(pygame.MOUSEBUTTONUP, x, y))

    def row(self, name):
        x, y = spot_of(tap_on_row(self.handheld, name))
        return self.case.screen.x + x, self.case.screen.y + y

    def code_played(self):
        game = self.handheld.app.session.game
        return gamecode.encode(game.rules, game.seed)


@pytest.fixture
def sit_down(switch_on, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield lambda board="pico": User(switch_on(board=board))
    pygame.quit()


def test_it_takes_keys_clicks_and_screenshots(sit_down, tmp_path):
    user = sit_down()
    user.press(pygame.K_RETURN)
    assert user.handheld.screen() == "table"
    user.click(*user.case.keys["up"].center)
    assert user.handheld.screen() == "pause"
    user.click(*user.row("resume"))
    assert user.handheld.screen() == "table"
    user.type("s")
    shot = pygame.image.load(tmp_path / "euchre-001.png")
    spot = user.in_window(user.case.screen.x + 100, user.case.screen.y + 100)
    assert pygame.display.get_surface().get_at(spot)[:3] == shot.get_at((100, 100))[:3]


@pytest.mark.parametrize("board", ["pico", "odroid-go", "picocalc"])
def test_enter_counts_while_an_arrow_is_still_down(sit_down, board):
    user = sit_down(board)
    last_row = user.handheld.app.screen.rows[-1]
    user.send((pygame.KEYDOWN, {"key": pygame.K_UP}), (pygame.KEYDOWN, {"key": pygame.K_RETURN}))
    assert user.handheld.screen() == last_row


@pytest.mark.parametrize("board", ["pico", "cyd"])
def test_a_press_moves_the_cursor_and_only_lifting_there_opens_the_row(sit_down, board):
    user = sit_down(board)
    menu, touch, (x, y) = user.handheld.app.screen, user.handheld.board.touch, user.row("options")
    user.send(user.mouse(pygame.MOUSEBUTTONDOWN, x, y))
    assert menu.rows[menu.focus] == "options"
    assert not touch or touch.pressed
    user.send(user.mouse(pygame.MOUSEMOTION, x - 50, y))
    user.send(user.mouse(pygame.MOUSEBUTTONUP, x - 50, y))
    assert user.handheld.screen() == "menu"
    user.click(x, y)
    assert user.handheld.screen() == "options"


def test_a_code_is_typed_with_slips_mended_and_no_screenshot_for_its_s(sit_down, tmp_path):
    user = sit_down()
    choose_row(user.handheld, "friends", "code")
    user.type("s\booU")
    assert "No game code has that character" in Narrator(user.handheld.app).news()
    user.type("0 06t-0l" + "\r" * 2)
    assert "Some characters of the code are missing" in Narrator(user.handheld.app).news()
    user.type("\be\r")
    assert user.code_played() == CODE
    assert not list(tmp_path.glob("*.png"))


def test_a_code_is_pasted_anywhere_and_kept_on_its_screen_through_a_question(sit_down):
    user = sit_down()
    user.paste("no such thing")
    assert "not a game code" in pygame.display.get_caption()[0]
    user.paste("000-003-00N\r\n")
    assert user.code_played() == "000-003-00N"
    user.press(pygame.K_UP)
    choose_row(user.handheld, "menu", "friends", "code")
    user.paste(f"https://example.org/#code={CODE}")
    user.press(pygame.K_RETURN)
    choose_row(user.handheld, "replace-no")
    user.handheld.keys("ok")
    choose_row(user.handheld, "replace-yes")
    assert user.code_played() == CODE


def test_today_follows_the_calendar_only_in_a_window(switch_on, monkeypatch):
    class Calendar(datetime.date):
        today = classmethod(lambda _: days[0])

    days = [datetime.date(2027, 1, 1)]
    monkeypatch.setattr("euchre_sim.desktop.window.date", Calendar)
    handheld = switch_on()
    assert handheld.app.today == 0
    window = Window(handheld)
    assert handheld.app.today == 8
    days[0] = datetime.date(2027, 1, 2)
    window.frame(10)
    assert handheld.app.today == 9
    pygame.quit()


@pytest.mark.parametrize(
    "text",
    [
        "00006t01e",
        "\ufeff ooo\u00a006T\u00a0OlE\u200b\r\n",
        "“000–06T–01E”.",
        "Código 000-06T-01E, até já",
        "my one-two-punch: http://a-b-c.example/euchre?x=1#CODE=00006T01E&from=chat",
    ],
)
def test_a_code_is_found_as_people_really_paste_it(text):
    assert code_in(text) == CODE


@pytest.mark.parametrize("text", ["", "000-06T-01F", "000-06T-01EE", "000-06T-01", CODE + " " * 2000])
def test_what_is_no_code_is_refused(text):
    assert code_in(text) == ""
