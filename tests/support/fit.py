"""Watches all text that is painted, for any that overflows or that the font cannot draw."""

from euchre_handheld.graphics.canvas import BOLD, Canvas
from euchre_handheld.graphics.portable import CORNERS
from euchre_handheld.graphics.scene import Scene
from support.keeping import kept


def watch_text(monkeypatch):
    """Returns a set that gathers the complaints."""
    pages = kept("euchre_handheld.ui.pages")
    misfits, text, put, add = set(), Canvas.text, Scene.put, pages.Pages.add

    def checked_text(canvas, words, font, x, y, room, *look):
        if words and canvas.measure(words, font) > room:
            misfits.add(f"{words!r} is {canvas.measure(words, font)} wide, in {room}")
        for character in words:
            if not canvas.measure(character, font) or (font <= BOLD and character in CORNERS):
                misfits.add(f"font {font} lacks {character!r}, in {words!r}")
        text(canvas, words, font, x, y, room, *look)

    def checked_put(scene, slot, item):
        if item and (min(item[:2]) < 0 or item[0] + item[2] > scene.width or item[1] + item[3] > scene.height):
            misfits.add(f"{item} is off the screen")
        put(scene, slot, item)

    def checked_add(page, item):
        if item[1] + item[3] > page.scene.height - pages.FOOT:
            misfits.add(f"{item} runs off the page")
        add(page, item)

    monkeypatch.setattr(Canvas, "text", checked_text)
    monkeypatch.setattr(Scene, "put", checked_put)
    monkeypatch.setattr(pages.Pages, "add", checked_add)
    return misfits
