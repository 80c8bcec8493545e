"""The installed package, held against the installed command."""
import gc
import json
import resource
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from re import findall

import htmlruns

COMMAND = Path(sys.executable).parent / "html2ansi"
PAGE = """<title>Thé</title><style>.h{display:none}</style><nav><a href=#end>Skip</a></nav><main><h1>🍵 Tea</h1>
<p class=h>Hidden<p style="color:#c00;direction:rtl">Très <b>hot</b>, <s>cold</s> <mark>and</mark> <i>x</i><sup>2</sup>
<a class=m href=/a>fresh</a> <img src=i.png alt=Cup title=Full width=200><img src="data:image/png,x" alt=Dot>
<ol start=3><li><p>One</ol><ul><li><input type=checkbox checked> Two</ul>
<pre class=language-c><span class=hljs-keyword>int</span> aLineOfCodeThatIsWiderThanTheNarrowWidth;</pre>
<table><tr><th colspan=2>Kind<tr><td>Sencha<td align=right>12</table><p id=end>""" + "漢字 and more words. " * 40 + """</main>
<div class=gmail_quote>On Monday, Al wrote:<blockquote type=cite>Earlier</blockquote></div><i/>After &am"""


def command(*arguments, html=PAGE):
    return subprocess.run([COMMAND, *arguments], input=html, env={}, capture_output=True, check=True, encoding="utf-8").stdout


def flags(options):
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, dict):
            yield from (f"{flag}={key}={item}" for key, item in value.items())
        else:
            yield flag if value is True else f"{flag}={value}"


class Options(unittest.TestCase):
    def test_each_does_what_the_commands_does(self):
        with tempfile.NamedTemporaryFile("w", suffix=".css") as sheet:
            print("b{display:none}", file=sheet, flush=True)
            for options in [
                {"width": 20}, {"color": "16"}, {"color": "none"}, {"color": "truecolor"}, {"links": "inline"},
                {"links": "none"}, {"links": "hyperlink", "base_url": "https://e.example/"}, {"text_marks": True},
                {"overflow": "break", "width": 20}, {"max_lines": 2}, {"theme": {"heading": "red"}},
                {"label": {"a": "b", "m": ".m"}, "theme": {"label:m": "conceal"}}, {"fragment": "textarea"}, {"xhtml": True},
                {"incomplete": True}, {"css": "h1{display:none}"}, {"css_file": Path(sheet.name)}, {"no_document_css": True},
                {"reader": True}, {"select": "ol"}, {"quotes": "fold"}, {"images": "full"}, {"images": "none"},
            ]:
                with self.subTest(options):
                    result = htmlruns.to_ansi(PAGE, **options)
                    self.assertEqual(result, command("-w80", "--color=256", *flags(options)))
                    self.assertNotEqual(result, htmlruns.to_ansi(PAGE))

    def test_none_of_the_commands_is_missing(self):
        for_a_process = {"format", "help", "version", "null", "offsets", "pens", "max_width"}
        named = {name.replace("-", "_") for name in findall(r"--([a-z][a-z-]+)", command("--help"))}
        self.assertEqual(named - for_a_process, htmlruns.Options.__optional_keys__ - {"measure"})
        self.assertEqual(htmlruns.to_plain("a", **dict.fromkeys(htmlruns.Options.__optional_keys__)), "a\n")

    def test_formats(self):
        text = htmlruns.convert(PAGE)
        self.assertEqual({htmlruns.to_plain(PAGE, width=30), text.to_plain(width=30)}, {command("-fplain", "-w30")})
        self.assertEqual({htmlruns.to_markdown(PAGE), text.to_markdown()}, {command("-fmarkdown")})
        self.assertEqual(text.to_ansi(width=30), htmlruns.to_ansi(PAGE, width=30))
        self.assertEqual((htmlruns.to_ansi(""), htmlruns.convert("").runs, htmlruns.convert(b"").layout()), ("", (), []))

    def test_measure(self):
        self.assertEqual(htmlruns.to_plain("é é", width=4, measure=lambda cluster: 2), "é\né\n")
        self.assertRaises(ZeroDivisionError, htmlruns.to_plain, "é é", measure=lambda cluster: 1 // 0)

    def test_versions_agree(self):
        self.assertEqual({htmlruns.__version__, version("htmlruns")}, {command("--version").split()[1]})


class Records(unittest.TestCase):
    def test_they_are_the_jsons(self):
        options = {"label": {"a": "b", "m": ".m"}, "data_images": True}
        text, expected = htmlruns.convert(PAGE, **options), json.loads(command("-fjson", *flags(options)))
        self.assertEqual((text.text, str(text), text.title), (expected["text"], expected["text"], "Thé"))
        self.assertEqual(text.anchors, {anchor["name"]: anchor["offset"] for anchor in expected["anchors"]})
        unset = {"size": 100, "align": "left", "direction": "ltr", "colspan": 1, "rowspan": 1}
        for name in "runs", "blocks", "images", "elements":
            for record, members in zip(getattr(text, name), expected[name], strict=True):
                self.assertEqual(len(record), len(record._fields))
                for field, value in record._asdict().items():
                    if field == "image" and value is not None:
                        value = text.images[value].src
                    value = [*value] if isinstance(value, tuple) else value
                    if field in members or field in unset:
                        self.assertEqual(value, members.get(field, unset.get(field)), (record, field))
                    else:
                        self.assertFalse(value != record.start if field == "content_start" else value, (record, field))

    def test_segments_are_the_jsons_runs_with_their_pens(self):
        lines = htmlruns.convert(PAGE).layout(width=30)
        expected = json.loads(command("-flayout-json", "--pens", "-w30", "--color=256"))
        self.assertEqual("\n".join("".join(segment.text for segment in line) for line in lines), expected["text"])
        self.assertEqual(
            [(c, s.href, {k: v for k, v in s.pen._asdict().items() if v is not None and v is not False})
             for line in lines for s in line for c in s.text],
            [(c, run.get("href"), run.get("pen", {}))
             for run in expected["runs"] for c in expected["text"][run["start"]:run["end"]] if c != "\n"])


class Input(unittest.TestCase):
    def test_bytes_are_decoded(self):
        self.assertEqual(htmlruns.to_plain("<meta charset=koi8-r>чай".encode("koi8-r")), "чай\n")
        self.assertEqual(htmlruns.to_plain("<meta charset=koi8-r>чай".encode("cp1251"), charset="cp1251"), "чай\n")
        with self.assertWarnsRegex(UnicodeWarning, "not valid UTF-8"):
            self.assertEqual(htmlruns.to_plain(b"caf\xe9"), "caf\ufffd\n")
        with self.assertWarnsRegex(UnicodeWarning, "not a known encoding"):
            self.assertEqual(htmlruns.to_plain(b"a", charset="klingon"), "a\n")

    def test_a_str_is_taken_as_it_is(self):
        self.assertEqual(htmlruns.to_plain("<meta charset=koi8-r>чай"), "чай\n")
        self.assertRegex(htmlruns.to_plain("a\ud83db"), "^a\ufffd+b\n$")

    def test_failures_say_why(self):
        for error, message, html, options in [
            (htmlruns.LimitError, "max_input", "abc", {"max_input": 2}),
            (htmlruns.LimitError, "max_depth", "<i>" * 9, {"max_depth": 5}),
            (htmlruns.LimitError, "max_work", "<blockquote>" * 900 + "a<br>" * 90000, {"max_work": 1}),
            (htmlruns.EncodingError, "UTF-16", "<html><p>some text".encode("utf-16-le"), {}),
            (htmlruns.SelectorError, "selector", "", {"select": "a["}),
            (htmlruns.NotHTMLError, "PDF", b"%PDF-1.7\n", {}),
            (htmlruns.Error, "URL", "", {"base_url": "relative"}),
            (ValueError, "one of alt, full, none; not 'al'", "", {"images": "al"}),
            (ValueError, "from 0 to 65535", "", {"width": -1}),
            (ValueError, "label:x=bold", "", {"theme": {"label:x": "bold"}}),
            (ValueError, "NUL", "", {"select": "a\0"}),
            (FileNotFoundError, "missing", "", {"css_file": "missing.css"}),
            (TypeError, "str or bytes", None, {}),
            (TypeError, "for bytes", "", {"charset": "utf-8"}),
            (TypeError, "'wdith'", "", {"wdith": 1}),
            (TypeError, "width takes int", "", {"width": "1"}),
            (TypeError, "label takes a mapping", "", {"label": "a=b"}),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                htmlruns.to_ansi(html, **options)
        self.assertRaisesRegex(TypeError, "'width'", htmlruns.to_markdown, "", width=1)
        self.assertRaises(TypeError, htmlruns.Text)


class Process(unittest.TestCase):
    def test_threads_get_their_own_results(self):
        shared = htmlruns.convert(PAGE * 20)

        def work(number):
            return htmlruns.to_ansi(f"{number}{PAGE * (number % 20)}"), shared.to_plain(width=10 + number)

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual([*pool.map(work, range(100))], [*map(work, range(100))])

    def test_a_large_input_lets_other_threads_run(self):
        html, go, has_run = "<!--" + "a" * 4_000_000, threading.Event(), []
        other = threading.Thread(target=lambda: has_run.append(go.wait()))
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        other.start()
        go.set()
        for _ in range(1000):
            if not has_run:
                htmlruns.convert(html)
        self.assertTrue(has_run)
        other.join()

    def test_nothing_leaks(self):
        def peak_after(rounds):
            for _ in range(rounds):
                text = htmlruns.convert(PAGE, label={"m": ".m"})
                assert text.runs and text.blocks and text.images and text.elements and text.anchors and text.to_markdown()
                text.layout(theme={"label:m": "red"}, measure=len)
                self.assertRaises(htmlruns.Error, htmlruns.to_ansi, PAGE, select="[")
            gc.collect()
            return sys.getallocatedblocks(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

        before, after = peak_after(200), peak_after(2000)
        self.assertLess(after[0] - before[0], 500)
        self.assertLess(after[1] - before[1], 4096)

    def test_the_toolkits_are_optional(self):
        subprocess.run([sys.executable, "-c", "import sys, htmlruns; assert not {'rich', 'prompt_toolkit'} & {*sys.modules}"],
                       check=True)
