"""Times the installed Python package beside html2text and markdownify, and beside the same work in C.

Usage: bench_python.py BENCH FOLDER..., where BENCH is the C benchmark. A figure is the mean of each document's fastest call.
"""
import json
import re
import subprocess
import sys
import time
from pathlib import Path

from html2text import html2text
from markdownify import markdownify

import htmlruns

OUR_PASSES, PEER_PASSES = 30, 3
OURS = {"to_markdown": htmlruns.to_markdown, "to_ansi": htmlruns.to_ansi, "to_plain": htmlruns.to_plain,
        "convert": htmlruns.convert, "convert, runs": lambda html: htmlruns.convert(html).runs,
        "convert, layout": lambda html: htmlruns.convert(html).layout(),
        "to_ansi, with CSS": lambda html: htmlruns.to_ansi(html, css=".invisible{display:none}")}
PEERS = {"html2text": html2text, "markdownify": markdownify}


def documents(folder):
    return [*(path.read_text("utf-8", "replace") for path in sorted(folder.rglob("*.html"))),
            *(json.loads(line) for path in sorted(folder.rglob("*.jsonl")) for line in path.read_bytes().splitlines())]


def microseconds(function, corpus, passes):
    def once(html, clock=time.perf_counter_ns):
        start = clock()
        function(html)
        return clock() - start

    return sum(map(min, zip(*([*map(once, corpus)] for _ in range(passes))))) / len(corpus) / 1000


def main(bench, *folders):
    for folder in folders:
        corpus = documents(Path(folder))
        print(f"{folder}: {len(corpus)} documents")
        peers = {name: microseconds(function, corpus, PEER_PASSES) for name, function in PEERS.items()}
        for name, taken in peers.items():
            print(f"  {name:20}{taken:10.2f} µs")
        for name, function in OURS.items():
            taken = microseconds(function, corpus, OUR_PASSES)
            print(f"  {name:20}{taken:10.2f} µs {min(peers.values()) / taken:6.0f}x the faster peer")
        in_c = subprocess.run([bench, "-o", "whole", folder], stdout=subprocess.PIPE, text=True, check=True).stdout
        print(f"  {'to ANSI, in C':20}{int(re.search('([0-9]+) ns/document', in_c)[1]) / 1000:10.2f} µs")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
