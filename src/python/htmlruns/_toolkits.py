"""What the adapters for toolkits share."""
from typing import cast

from ._native import Text, convert
from ._types import ConvertOptions, LayoutOptions, Options


def text_and_layout(source: str | bytes | Text, options: Options) -> tuple[Text, LayoutOptions]:
    """Converts with the options that are for that, and returns the others. A toolkit cuts off what passes its width."""
    layout = {name: value for name, value in options.items() if name in LayoutOptions.__optional_keys__}
    rest = {name: value for name, value in options.items() if name not in layout}
    if not isinstance(source, Text):
        source = convert(source, **cast(ConvertOptions, rest))
    elif rest:
        raise TypeError(f"unexpected keyword argument {next(iter(rest))!r} for a Text, which is converted already")
    return source, cast(LayoutOptions, {"overflow": "break", "color": "truecolor", **layout})
