"""HTML as a renderable for Rich, and so for Textual."""
from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.color import Color
from rich.console import Console, ConsoleOptions
from rich.measure import Measurement
from rich.segment import Segment
from rich.style import Style

from . import LayoutOptions, Options, Pen, Text
from ._toolkits import text_and_layout

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["HTML"]


def _color(color: str | int | None) -> Color | str | None:
    return Color.from_ansi(color) if isinstance(color, int) else color


@lru_cache(maxsize=1024)
def _style(pen: Pen, link: str | None) -> Style:
    """What the pen does not set is left to the surrounding style."""
    return Style(color=_color(pen.color), bgcolor=_color(pen.background), bold=pen.bold or None, italic=pen.italic or None,
                 underline=pen.underline or None, strike=pen.strike or None, dim=pen.dim or None, reverse=pen.reverse or None,
                 link=link)


class HTML:
    """It is converted once, and laid out at each width that it is shown at, up to `max_width`."""

    def __init__(self, source: str | bytes | Text, /, *, max_width: int | None = None, **options: Unpack[Options]) -> None:
        self.text, self._layout = text_and_layout(source, options)
        self._max_width = max_width
        self._shown: tuple[LayoutOptions, list[list[Segment]]] | None = None

    def _lines(self, console: Console, room: int) -> list[list[Segment]]:
        """Rich drops hyperlinks where it has no colours, so there the targets are footnotes."""
        has_hyperlinks = console.color_system is not None and not console.legacy_windows
        layout: LayoutOptions = {"links": "hyperlink" if has_hyperlinks else "footnote", "measure": cell_len}
        layout.update(self._layout)
        layout["width"] = max(1, min(room, self._max_width or room, self._layout.get("width") or room))
        shown = self._shown
        if not shown or shown[0] != layout:
            lines = [[Segment(text, _style(pen, hyperlink)) for text, pen, _, hyperlink in line]
                     for line in self.text.layout(**layout)]
            shown = self._shown = layout, lines
        return shown[1]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        newline = Segment.line()
        for line in self._lines(console, options.max_width):
            yield from line
            yield newline

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        widest = max(map(Segment.get_line_length, self._lines(console, options.max_width)), default=0)
        return Measurement(min(widest, 1), widest)
