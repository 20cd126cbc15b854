"""A message with a row or two under it."""

from ..graphics.canvas import CENTRE
from .menu import HEAD, Menu
from .paragraph import paragraph_item


class Dialog(Menu):
    section = "messages"
    head_height = 140
    message = ""  # the key of its text

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        item = paragraph_item(self.scene.canvas, self.say(self.message), x + 4, y, width - 8, CENTRE)
        self.scene.put(HEAD, (item[0], y + (height - item[3]) // 2) + item[2:])
