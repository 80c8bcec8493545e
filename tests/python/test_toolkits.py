"""Rich, Textual and prompt_toolkit showing HTML, and the examples in the docs."""
import doctest
import io
import runpy
import unittest
from pathlib import Path

from prompt_toolkit import print_formatted_text
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.console import Console
from rich.panel import Panel

import htmlruns
from htmlruns.prompt_toolkit import formatted_text
from htmlruns.rich import HTML

ROOT = Path(__file__).parents[2]
LINKED = '<p>Warm the <b>pot</b>, then <a href="https://e.example/[b]">pour</a>'


def printed(renderable, width, **options):
    file = io.StringIO()
    Console(file=file, width=width, _environ={}, **options).print(renderable)
    return file.getvalue()


class Rich(unittest.TestCase):
    def test_it_follows_the_width(self):
        document = HTML(LINKED, links="none")
        self.assertEqual(printed(document, 14), "Warm the pot,\nthen pour\n")
        self.assertEqual(printed(document, 40), "Warm the pot, then pour\n")
        self.assertEqual(printed(HTML(LINKED, links="none", max_width=14), 40), printed(document, 14))

    def test_styles_and_hyperlinks(self):
        shown = printed(HTML(LINKED), 40, force_terminal=True, color_system="standard")
        self.assertIn("\x1b[1mpot\x1b[0m", shown)
        self.assertRegex(shown, r"\x1b]8;id=\d+;https://e\.example/\[b]\x1b\\\x1b\[[\d;]+mpour")

    def test_targets_are_footnotes_without_escapes(self):
        self.assertIn("[1] https://e.example/[b]", printed(HTML(LINKED), 40))

    def test_a_panel_fits_it(self):
        self.assertEqual(printed(Panel.fit(HTML("漢字 [b]")), 40).splitlines()[1], "│ 漢字 [b] │")

    def test_no_code_is_cut_off(self):
        self.assertEqual(printed(HTML("<pre>" + "x" * 50), 20).count("x"), 50)

    def test_a_text_takes_no_options_for_converting(self):
        self.assertEqual(printed(HTML(htmlruns.convert("a")), 9), "a\n")
        self.assertRaisesRegex(TypeError, "'reader'", HTML, htmlruns.convert("a"), reader=True)


class Textual(unittest.IsolatedAsyncioTestCase):
    async def test_the_sample_wraps_again_and_follows_a_click(self):
        app = runpy.run_path(str(ROOT / "samples/textual_viewer.py"))["Viewer"](LINKED.encode())
        async with app.run_test(size=(40, 10)) as pilot:
            document = app.query_one("#document")
            self.assertEqual(document.render_line(0).text.rstrip(), "Warm the pot, then pour")
            await pilot.resize_terminal(14, 10)
            await pilot.pause()
            self.assertEqual([document.render_line(y).text.rstrip() for y in (0, 1)], ["Warm the pot,", "then pour"])
            await pilot.click("#document", offset=(6, 1))
            self.assertEqual(app.query_one("#status").content, "https://e.example/[b]")


class PromptToolkit(unittest.TestCase):
    def test_colours(self):
        for style, expected in ("red,on-bright-white", "fg:ansired bg:ansiwhite"), ("67", "fg:#5f87af"), ("244", "fg:#808080"):
            self.assertEqual(formatted_text("a", theme={"text": style}), [(expected, "a")])

    def test_it_prints(self):
        file = io.StringIO()
        print_formatted_text(formatted_text(LINKED + "<hr><s>a</s>", width=14), output=Vt100_Output(file, lambda: (9, 14)))
        self.assertIn("\x1b[0;1mpot\x1b[0m,\r\nthen", file.getvalue())


class Docs(unittest.TestCase):
    def test_examples_print_what_is_shown(self):
        failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 10)
