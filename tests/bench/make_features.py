#!/usr/bin/env python3
"""Writes 1 MB of HTML for each feature that the corpus has little of: make_features.py FOLDER"""
import random
import sys
from pathlib import Path
from typing import Callable, Iterator

CHANCE = random.Random(1)
WORDS = ["".join(CHANCE.choices("eeettaaoinshrdlucmfwypg", k=CHANCE.randint(1, 9))) for _ in range(2000)]
JAPANESE = "のはをにがとでしたてますあるいうかこ、。「」日本語文字会社時間東京電車学校先生新聞天気"
EMOJI = ["😀", "👍🏽", "❤️", "👨‍👩‍👧", "🇫🇷", "🎉", "✅"]
THAI_AND_HINDI = ["ภาษาไทยเป็นภาษาที่มีระดับเสียง", "हिन्दी", "भाषा", "विश्व", "की", "एक", "प्रमुख"]


def words(count: int) -> str:
    return " ".join(CHANCE.choices(WORDS, k=count))


def repeated(piece: Callable[[int], str], size: int = 1_000_000) -> str:
    pieces: list[str] = []
    while size > 0:
        pieces.append(piece(len(pieces)))
        size -= len(pieces[-1].encode())
    return "".join(pieces)


def paragraphs(content: Callable[[], str]) -> str:
    return repeated(lambda _: f"<p>{content()}</p>\n")


def features() -> Iterator[tuple[str, bytes]]:
    japanese = paragraphs(lambda: "".join(CHANCE.choices(JAPANESE, k=CHANCE.randint(30, 300))))
    yield "japanese", japanese.encode()
    yield "shift-jis", f"<meta charset=shift_jis>{japanese}".encode("cp932")
    western = paragraphs(lambda: f"{words(30)} café <b>naïve</b> “{words(20)}”")
    yield "windows-1252", f"<meta charset=windows-1252>{western}".encode("cp1252")
    yield "emoji", paragraphs(lambda: " ".join(f"{words(3)} {CHANCE.choice(EMOJI)}" for _ in range(8))).encode()
    yield "thai-hindi", paragraphs(lambda: " ".join(CHANCE.choices(THAI_AND_HINDI, k=30))).encode()
    rows = repeated(lambda i: f"<tr><td>{i}</td><td>{words(2)}</td><td>{words(CHANCE.randint(1, 16))}</td></tr>\n")
    yield "table", f"<table><tr><th>a<th>b<th>c{rows}</table>".encode()
    rules = repeated(lambda i: f".{words(1)}-{i} .{words(1)},.c{i}{{color:#{i % 999:03};transition:all .2s}}", 800_000)
    boxes = repeated(lambda i: f'<div class="c{i} {words(1)}">{words(12)}</div>', 200_000)
    yield "sheet", f"<style>{rules}</style>{boxes}".encode()
    items = repeated(lambda i: f'<li><a href="https://example.org/{words(1)}/{i}?a=1&amp;b=2">{words(3)}</a></li>\n')
    yield "links", f"<ul>{items}</ul>".encode()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, html in features():
        (folder / f"{name}.html").write_bytes(html)


if __name__ == "__main__":
    main()
