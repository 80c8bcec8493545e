"""HTML as formatted text for prompt_toolkit."""
from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.styles import Attrs
from prompt_toolkit.utils import get_cwidth

from . import Options, Pen, Text
from ._toolkits import text_and_layout

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["formatted_text"]

_PALETTE = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray", "brightblack", "brightred", "brightgreen",
            "brightyellow", "brightblue", "brightmagenta", "brightcyan", "white")
_CUBE = (0, 95, 135, 175, 215, 255)
# An older prompt_toolkit lacks some.
_ATTRIBUTES = [name for name in ("bold", "italic", "underline", "strike", "dim", "reverse") if name in Attrs._fields]


def _color(color: str | int) -> str:
    """prompt_toolkit has names for the first 16 of a terminal's colours, and none for its cube and its greys."""
    if isinstance(color, str):
        return color
    if color < 16:
        return f"ansi{_PALETTE[color]}"
    levels = [_CUBE[(color - 16) // step % 6] for step in (36, 6, 1)] if color < 232 else [8 + 10 * (color - 232)] * 3
    return f"#{bytes(levels).hex()}"


@lru_cache(maxsize=1024)
def _style(pen: Pen) -> str:
    colors = [f"{layer}:{_color(color)}" for layer, color in (("fg", pen.color), ("bg", pen.background)) if color is not None]
    return " ".join(colors + [name for name in _ATTRIBUTES if getattr(pen, name)])


def formatted_text(source: str | bytes | Text, /, **options: Unpack[Options]) -> FormattedText:
    """Lines at `width`, with no newline after the last. To follow a window's width, convert once and pass the Text."""
    text, layout = text_and_layout(source, options)
    layout.setdefault("measure", get_cwidth)
    fragments = FormattedText()
    for number, line in enumerate(text.layout(**layout)):
        if number:
            fragments.append(("", "\n"))
        fragments.extend((_style(segment.pen), segment.text) for segment in line)
    return fragments
