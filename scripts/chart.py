"""The frame of a plot for the docs: a title, two axes, and whatever is drawn between them."""

from collections.abc import Iterable, Mapping

from PIL import Image, ImageDraw, ImageFont

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

SIZE, AREA = (960, 480), Rect(64, 60, 872, 364)
INK, ORANGE, BLUE, GREY = "#14507d", "#f2650a", "#1f7fd0", "#8399ac"


class Chart:
    """Places are in the axes' own units. Each axis runs from 0 to its last mark."""

    def __init__(
        self, title: str, across: str, marks: Mapping[float, str], heights: Mapping[float, str]
    ) -> None:
        self._right, self._top = max(marks), max(heights)
        self._shapes = [svg.rect(0, 0, *SIZE, "#fff")]
        self._labels = [(title, (AREA.left, 28.0), "lm", INK)]
        for height, name in heights.items():
            self.line([(0, height), (self._right, height)], "#dbe8f1", 1)
            self.label(name, (-self._right / 100, height), "rm")
        for mark, name in marks.items():
            self.label(name, (mark, -0.05 * self._top), "mm")
        self.label(across, (self._right / 2, -0.11 * self._top), "mm")

    def line(self, places: Iterable[Point], color: str, width: float, dashes: str = "none") -> None:
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in map(self._at, places))
        self._shapes.append(svg.line(path, color, width, stroke_dasharray=dashes))

    def dots(self, places: Iterable[Point], color: str, radius: float, opacity: float = 1) -> None:
        self._shapes += [svg.circle(*self._at(p), radius, color, opacity=opacity) for p in places]

    def label(self, text: str, place: Point, anchor: str, color: str = INK) -> None:
        self._labels.append((text, self._at(place), anchor, color))

    def image(self) -> Image.Image:
        image = Drawing(*SIZE, "".join(self._shapes)).rasterise(1).image.convert("RGB")
        for text, spot, anchor, color in self._labels:
            ImageDraw.Draw(image).text(spot, text, color, ImageFont.load_default(16), anchor)
        return image

    def _at(self, place: Point) -> Point:
        across, up = place[0] / self._right, place[1] / self._top
        return AREA.left + AREA.width * across, AREA.bottom - AREA.height * up
