"""Draws in fractions of a pixel, on a sheet that is then scaled down to smooth the edges."""

from PIL import Image, ImageDraw

Point = tuple[float, float]
Ink = int | tuple[int, int, int]
ZOOM = 12


def curve(*points: Point) -> list[Point]:
    """A chain of cubic Béziers: a start, then two controls and an end for each."""
    traced = []
    for at in range(0, len(points) - 1, 3):
        for step in range(17):
            t = step / 16
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            pairs = list(zip(weights, points[at : at + 4], strict=True))
            traced.append((sum(w * x for w, (x, _) in pairs), sum(w * y for w, (_, y) in pairs)))
    return traced


def mirrored(half: list[Point], axis: float) -> list[Point]:
    return half + [(2 * axis - x, y) for x, y in reversed(half)]


class Pen:
    def __init__(self, width: int, height: int, ground: Ink = 0, unit: float = 1) -> None:
        """`unit` is how many pixels one step of the coordinates covers."""
        self._scale = ZOOM * unit
        self._sheet = Image.new("L" if isinstance(ground, int) else "RGB", (width * ZOOM, height * ZOOM), ground)
        self._draw = ImageDraw.Draw(self._sheet)

    def _zoomed(self, points: list[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def shape(self, points: list[Point], fill: Ink = 255, edge: Ink | None = None) -> None:
        self._draw.polygon(self._zoomed(points), fill)
        if edge is not None:
            self.line([*points, *points[:2]], edge, 0.8)

    def line(self, points: list[Point], ink: Ink, width: float) -> None:
        self._draw.line(self._zoomed(points), ink, round(width * self._scale), "curve")

    def oval(self, x: float, y: float, across: float, down: float, fill: Ink = 255, edge: Ink | None = None) -> None:
        box = self._zoomed([(x - across, y - down), (x + across, y + down)])
        self._draw.ellipse(box, fill, edge, round(0.8 * self._scale))

    def image(self) -> Image.Image:
        return self._sheet.reduce(ZOOM)
