"""HTML to styled runs, ANSI terminal text and Markdown.

htmlruns.rich and htmlruns.prompt_toolkit show it in those toolkits.
"""
from ._native import Text, __version__, convert, to_ansi, to_markdown, to_plain
from ._types import (Block, ConvertOptions, Element, EncodingError, Error, Image, LayoutOptions, LimitError, NotHTMLError,
                     Options, Pen, Run, Segment, SelectorError)

__all__ = [
    "Block", "ConvertOptions", "Element", "EncodingError", "Error", "Image", "LayoutOptions", "LimitError", "NotHTMLError",
    "Options", "Pen", "Run", "Segment", "SelectorError", "Text", "__version__", "convert", "to_ansi", "to_markdown", "to_plain",
]
