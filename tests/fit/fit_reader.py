#!/usr/bin/env python3
"""Fits the reader view's weights, and writes src/reader/weights.inc. It needs numpy and a C compiler.

Usage: fit_reader.py PAGES.jsonl.xz, with a {"name", "url", "type", "html", "main"} on each line.
The library itself computes the signals. A quarter of the sites take no part.
With the path of an html2ansi as well, it fits nothing, and scores that on the two sets of sites.
"""
import json
import lzma
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from numpy.typing import NDArray

Signals = NDArray[np.uint8]  # a row for each passage, a column for each signal
Numbers = NDArray[np.float64]

ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "src/reader/weights.inc"
SUMS, SUM_SCALE, LOG_ODDS_SCALE = 16, 4096, 64  # as in weigh.c
STEPS, BATCH, RATE, DECAY, DROPOUT = 4000, 256, 0.004, 0.006, 0.1
SHINGLE = 3


@dataclass
class Page:
    type: str
    site: str
    html: bytes
    main: str

    def is_kept_out(self) -> bool:
        return zlib.crc32(self.site.encode()) % 4 == 0


@dataclass
class Weights:
    signals: Numbers
    starts: Numbers
    sums: Numbers
    last: Numbers


def read_pages(file: Path) -> list[Page]:
    pages = []
    with lzma.open(file) as lines:
        for page in map(json.loads, lines):
            declared = re.search(r'(?:"canonical" href|"og:url" content)="(http[^"]+)', page["html"])
            host = urlsplit(page["url"] or (declared[1] if declared else "")).hostname or page["name"]
            site = ".".join(host.split(".")[-2:])
            pages.append(Page(page["type"], site, page["html"].replace("\0", "").encode(), page["main"]))
    return pages


def joined(pages: list[Page]) -> bytes:
    return b"".join(page.html + b"\0" for page in pages)


def signal_names() -> list[str]:
    header = "".join((ROOT / f"src/reader/{name}.h").read_text() for name in ("purposes", "signals"))
    header = re.sub(r"(?s)/\*.*?\*/", "", header)
    listed = header.split("#undef PURPOSE_SIGNAL")[1].split("SIGNAL_COUNT")[0]
    return [f"IN_{purpose}" for purpose in re.findall(r"X\((\w+)\)", header)] + re.findall(r"\w+", listed)


def survey(pages: list[Page]) -> tuple[Signals, list[list[str]]]:
    """The signals and each page's passages."""
    sources = [file for file in sorted((ROOT / "src").rglob("*.c")) if file.parent.name not in ("cli", "python")]
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/print_signals"
        subprocess.run(["cc", "-O1", f"-I{ROOT}/src", f"-I{ROOT}/include", "-o", program, *sources,
                        ROOT / "tests/fit/print_signals.c", "-lutf8proc"], check=True)
        output = subprocess.check_output([program], input=joined(pages))
    return read_survey(output)


def read_survey(output: bytes) -> tuple[Signals, list[list[str]]]:
    signals, passages, at = [], [], 0
    while at < len(output):
        count, rows, length = struct.unpack_from("3I", output, at)
        signals.append(np.frombuffer(output, np.uint8, rows * count, at + 12).reshape(count, rows))
        at += 12 + rows * count + length
        passages.append(output[at - length:at].decode().split("\0")[:-1])
    return np.vstack(signals), passages


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def common_stretches(page: list[str], main: list[str]) -> list[tuple[int, int, int]]:
    """The length and the two starts of each, longest first."""
    places = defaultdict(list)
    for start in range(len(main) - SHINGLE + 1):
        places[tuple(main[start:start + SHINGLE])].append(start)
    found = []
    for i in range(len(page)):
        for j in places.get(tuple(page[i:i + SHINGLE]), [])[:20]:
            if not (i and j and page[i - 1] == main[j - 1]):
                length = SHINGLE
                while i + length < len(page) and j + length < len(main) and page[i + length] == main[j + length]:
                    length += 1
                found.append((length, i, j))
    return sorted(found, key=lambda stretch: -stretch[0])


def label(passages: list[str], main_text: str) -> tuple[Numbers, Numbers]:
    """The share of each passage that is main text, and how much it matters. A word of the main text counts once."""
    words, main = [words_of(passage) for passage in passages], words_of(main_text)
    page = [word for own in words for word in own]
    is_main, is_taken = np.zeros(len(page), bool), np.zeros(len(main), bool)
    for length, i, j in common_stretches(page, main):
        free = ~is_main[i:i + length] & ~is_taken[j:j + length]
        is_main[i:i + length] |= free
        is_taken[j:j + length] |= free
    counts = np.array([len(own) for own in words], int)
    sums = np.concatenate([[0], np.cumsum(is_main)])[np.concatenate([[0], np.cumsum(counts)])]
    # Each page counts the same, as in the score. A short heading matters more than its words say.
    # A page that does not show half of its main text teaches nothing.
    is_sound = 2 * is_taken.sum() > len(main)
    return np.diff(sums) / np.maximum(counts, 1), is_sound * (counts + 2.0 * (counts > 0)) / (len(main) + len(page) / 5 + 20)


def fit(signals: Signals, shares: Numbers, importance: Numbers) -> Weights:
    """Minimises the logistic loss with Adam. Decay and dropout keep it from learning single pages."""
    random = np.random.default_rng(0)
    batches = random.choice(len(shares), (STEPS, BATCH), p=importance / importance.sum())
    sample = signals[batches[:200].ravel()]
    mean, spread = sample.mean(0), sample.std(0) + 0.05
    own = Weights(random.normal(0, 0.05, (len(mean), SUMS)), np.zeros(SUMS), random.normal(0, 0.2, SUMS), np.zeros(1))
    arrays = [own.signals, own.starts, own.sums, own.last]
    drifts, sizes = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    for step, batch in enumerate(batches):
        inputs = (signals[batch] - mean) / spread * (random.random((BATCH, len(mean))) > DROPOUT) / (1 - DROPOUT)
        sums = np.maximum(inputs @ own.signals + own.starts, 0)
        errors = (1 / (1 + np.exp(-sums @ own.sums - own.last)) - shares[batch]) / BATCH
        blame = errors[:, None] * own.sums * (sums > 0)
        slopes = [inputs.T @ blame + DECAY * own.signals, blame.sum(0), errors @ sums + DECAY * own.sums, errors.sum()]
        for array, drift, size, slope in zip(arrays, drifts, sizes, slopes):
            drift += 0.1 * (slope - drift)
            size += 0.01 * (slope * slope - size)
            array -= RATE * (1 - step / STEPS) * drift / (np.sqrt(size / (1 - 0.99 ** (step + 1))) + 1e-6)
    return Weights(own.signals / spread[:, None], own.starts - mean / spread @ own.signals, own.sums, own.last)


def write_table(weights: Weights) -> None:
    def row(numbers: Numbers) -> str:
        return "{" + ",".join(str(round(number)) for number in numbers) + "}"

    sums: Numbers = np.append(weights.sums, weights.last)
    rows = "".join(f"    [{name}] = {row(own * SUM_SCALE)},\n" for name, own in zip(signal_names(), weights.signals))
    TABLE.write_text("/* Generated by tests/fit/fit_reader.py. */\n"
                     f"static const float signal_weights[SIGNAL_COUNT][SUMS] = {{\n{rows}}};\n"
                     f"static const float sum_starts[SUMS] =\n    {row(weights.starts * SUM_SCALE)};\n"
                     "static const int16_t sum_weights[SUMS + 1] =\n"
                     f"    {row(sums * LOG_ODDS_SCALE)};\n")


def print_scores(pages: list[Page], program: str) -> None:
    output = subprocess.check_output([program, "-0", "--reader", "--format", "json", "--charset", "utf-8"], input=joined(pages))
    scores = defaultdict(list)
    for page, result in zip(pages, output.splitlines()):
        got, want = Counter(words_of(json.loads(result)["text"])), Counter(words_of(page.main))
        score = 2 * (got & want).total() / (got.total() + want.total()) if got or want else 1
        for kind in page.type, "all":
            scores[kind, "kept out" if page.is_kept_out() else "fitted"].append(score)
    for (kind, part), own in sorted(scores.items()):
        print(f"{kind:14}{part:9}{len(own):4} pages  F1 {np.mean(own):.3f}")


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    pages = read_pages(Path(sys.argv[1]))
    if len(sys.argv) == 3:
        print_scores(pages, sys.argv[2])
        return
    pages = [page for page in pages if not page.is_kept_out()]
    signals, passages = survey(pages)
    shares, importance = zip(*(label(own, page.main) for own, page in zip(passages, pages)))
    write_table(fit(signals, np.concatenate(shares), np.concatenate(importance)))


if __name__ == "__main__":
    main()
