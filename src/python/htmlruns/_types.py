"""The options, records and errors of the extension module, which fills each record's fields in the order given here."""
from collections.abc import Callable, Mapping
from os import PathLike
from typing import Literal, NamedTuple, TypedDict


class ConvertOptions(TypedDict, total=False):
    """As the command's options of the same names. None means the default."""
    charset: str | None
    base_url: str | None
    fragment: str | None
    xhtml: bool
    incomplete: bool
    css: str | None
    css_file: str | PathLike[str] | None
    no_document_css: bool
    label: Mapping[str, str] | None  # from a name to a selector
    reader: bool
    select: str | None
    quotes: Literal["show", "fold"]
    images: Literal["alt", "full", "none"]
    data_images: bool
    max_input: int | None
    max_depth: int | None
    max_work: int | None


class LayoutOptions(TypedDict, total=False):
    """As the command's options of the same names, but nothing is asked of the terminal."""
    width: int | None
    links: Literal["footnote", "hyperlink", "both", "inline", "none"]
    text_marks: bool
    overflow: Literal["keep", "break"]
    max_lines: int | None
    color: Literal["none", "16", "256", "truecolor"]
    theme: Mapping[str, str] | None  # from a role, or "label:NAME", to a style
    measure: Callable[[str], int] | None  # the columns of a grapheme cluster that is not ASCII


class Options(ConvertOptions, LayoutOptions, total=False):
    """For a call that both converts and lays out."""


class Run(NamedTuple):
    """A stretch of text in one style."""
    start: int
    end: int
    bold: bool
    italic: bool
    underline: bool
    strike: bool
    code: bool
    mark: bool
    sup: bool
    sub: bool
    generated: bool  # it stands for something else: a list marker, [alt text]
    button: bool
    nowrap: bool
    href: str | None  # "" for a script or data: URL
    image: int | None  # an index into Text.images
    color: str | None  # "#rrggbb"
    background: str | None
    size: int  # in percent of the body text's
    token: str | None  # in highlighted code: "keyword" and so on
    labels: tuple[str, ...]
    defaults: tuple[str, ...]  # those of its styles that the author did not ask for, such as a link's "underline"


class Block(NamedTuple):
    """Blocks nest, and one may be empty."""
    kind: Literal["paragraph", "heading", "quote", "list", "item", "term", "definition", "pre", "rule", "table", "caption",
                  "row", "cell"]
    start: int
    end: int
    content_start: int  # after an item's marker
    parent: int | None  # an index into Text.blocks
    level: int  # a heading's; else 0
    ordinal: int | None
    task: Literal["open", "done"] | None
    language: str | None
    role: Literal["main", "navigation", "aside", "header", "footer", "figure", "quoted", "signature"] | None
    align: Literal["left", "center", "right"]
    indent: int
    direction: Literal["ltr", "rtl"]
    colspan: int
    rowspan: int
    ordered: bool
    header: bool
    data: bool
    keeps_space: bool


class Image(NamedTuple):
    """Its range is that of its stand-in, and empty where it has none."""
    start: int
    end: int
    src: str
    alt: str
    title: str
    href: str | None
    width: int  # CSS pixels; 0 where the document does not say
    height: int


class Element(NamedTuple):
    """An element that a label matches."""
    start: int
    end: int
    label: str
    tag: str
    attributes: dict[str, str]


class Pen(NamedTuple):
    """How a terminal shows a style, with the theme applied."""
    color: str | int | None  # "#rrggbb", a palette colour, or the terminal's own
    background: str | int | None
    bold: bool
    italic: bool
    underline: bool
    strike: bool
    dim: bool
    reverse: bool


class Segment(NamedTuple):
    """A piece of a laid-out line."""
    text: str
    pen: Pen
    href: str | None
    hyperlink: str | None  # the target where it is safe to give to a terminal, and `links` asks for that


class Error(ValueError):
    """The library has refused a document or a setting."""


class LimitError(Error):
    """The document is past max_input, max_depth or max_work."""


class EncodingError(Error):
    """The bytes are unmarked UTF-16, or in an encoding that this system lacks."""


class SelectorError(Error):
    """A selector in css, label or select is not valid."""


class NotHTMLError(Error):
    """The bytes are an archive, a PDF, a whole e-mail or the like."""
