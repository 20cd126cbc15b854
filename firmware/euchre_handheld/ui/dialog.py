"""A message with a row or two under it."""

from ..graphics.canvas import CENTRE
from .menu import HEAD, Menu
from .paragraph import LINE, paragraph, wrapped


class Dialog(Menu):
    section = "messages"
    head_height = 140
    message = ""  # the key of its text

    def text(self) -> str:
        return self.say(self.message)

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        lines = wrapped(self.scene.canvas, self.text(), width - 8)
        self.scene.put(HEAD, paragraph(lines, x + 4, y + (height - LINE * len(lines)) // 2, width - 8, CENTRE))
