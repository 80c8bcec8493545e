"""html2ansi as a user runs it. Usage: command.py HTML2ANSI"""
import json
import os
import pty
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COMMAND = os.path.abspath(sys.argv.pop(1))
SAMPLES = Path(__file__).parents[2] / "samples"
ENVIRONMENT = {"TERM": "xterm-256color", "LC_ALL": "C"}


def run(html, *arguments, stdout=subprocess.PIPE, **variables):
    return subprocess.run([COMMAND, *arguments], input=html if type(html) is bytes else html.encode(),
                          stdout=stdout, stderr=subprocess.PIPE, env=ENVIRONMENT | variables, timeout=60,
                          start_new_session=True)


def output(html, *arguments, **variables):
    done = run(html, *arguments, **variables)
    assert (done.returncode, done.stderr) == (0, b""), done
    return done.stdout.decode()


def on_terminal(html, *arguments, **variables):
    reader, terminal = pty.openpty()
    run(html, *arguments, stdout=terminal, **variables)
    shown = os.read(reader, 4096).decode()
    os.close(terminal)
    os.close(reader)
    return shown


class Inputs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def test_a_failed_input_is_named_and_the_rest_convert(self):
        done = run("b", self.file("a", b"a"), self.folder / "no\x1b[1m", self.folder, "-")
        self.assertEqual((done.returncode, done.stdout), (1, b"a\n\nb\n"))
        self.assertRegex(done.stderr.decode(), r"no\\x1b\[1m: No such file.*\n.*: Is a directory\n$")

    def test_saved_forms_give_one_result(self):
        html = (SAMPLES / "order.html").read_text() + "<pre>\na\n b</pre>"
        for form in (html.replace("\n", "\r\n").encode(), html.replace("\n", "\r").encode(),
                     html.encode("utf-8-sig"), html.encode("utf-16"),
                     html.replace("<p", "<P").replace("<table", "<TABLE").encode()):
            self.assertEqual(output("", self.file("é 'x'.html", form)), output(html))

    def test_decomposed_accents_take_one_column(self):
        self.assertEqual(output("e\u0301e\u0301 a", "-w", "4"), "e\u0301e\u0301 a\n")

    def test_xhtml_is_known_by_its_name(self):
        self.assertEqual(output("", self.file("a.XHTML", b"<title/><p>a</p>")), "a\n")
        self.assertEqual(output("<title/><p>a</p>", "--xhtml"), "a\n")

    def test_bad_bytes_warn_once(self):
        done = run(b"\xe9\0\xe9", "-0")
        self.assertEqual((done.returncode, done.stdout.decode()), (0, "\ufffd\n\0" * 2))
        self.assertRegex(done.stderr.decode(), r"\A.*UTF-8.*--charset\n\Z")

    def test_an_unknown_charset_warns_and_is_ignored(self):
        done = run(b"<meta charset=latin1>caf\xe9", "--charset", "x-nope")
        self.assertEqual((done.returncode, done.stdout.decode()), (0, "café\n"))
        self.assertRegex(done.stderr.decode(), r"\A.*warning.*'x-nope'.*\n\Z")

    def test_the_size_limit_is_on_the_bytes_before_decoding(self):
        self.assertEqual(output(b"\x80" * 9, "--charset", "latin1", "--max-input", "9"), "€" * 9 + "\n")

    def test_an_incomplete_input_keeps_its_unfinished_end_back(self):
        for end in b"&am", b"</", b"\xc3":
            self.assertEqual(output(b"<p>a " + end, "--incomplete"), "a\n")

    def test_empty_input_is_an_empty_document(self):
        self.assertEqual(output(""), "")
        self.assertEqual(json.loads(output("", "-f", "json")),
                         {"text": "", "offsets": "codepoints", "runs": [], "blocks": []})

    def test_a_limit_is_named_and_records_stay_in_step(self):
        done = run("a\0" + "b" * 200000 + "\0c", "-0", "-f", "json", "--max-input", "9")
        self.assertEqual([line and line["text"] for line in map(json.loads, done.stdout.splitlines())],
                         ["a", None, "c"])
        self.assertRegex(done.stderr.decode(), "document 2: .*limit.*--max-input")
        self.assertEqual(done.returncode, 1)

    def test_each_document_is_answered_before_the_next_is_read(self):
        with subprocess.Popen([COMMAND, "-0"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=0) as process:
            for word in b"a", b"b":
                process.stdin.write(word + b"\0")
                self.assertEqual(process.stdout.read(9), word + b"\n\0")


class Outputs(unittest.TestCase):
    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            done = run("a", stdout=full)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"No space left", done.stderr)

    def test_a_closed_pipe_ends_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        done, failed = run("a", stdout=writer), run("a", SAMPLES / "missing", "-", stdout=writer)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        self.assertEqual(failed.returncode, 1)

    def test_offsets_in_each_unit(self):
        for unit, start in ("codepoints", 100), ("utf16", 150), ("bytes", 300):
            html = "🌱é" * 50 + "<b>b</b><p>c"
            self.assertEqual(json.loads(output(html, "-f", "json", "--offsets", unit))["runs"][1]["start"],
                             start)
            laid_out = json.loads(output(html, "-f", "layout-json", "-w", "0", "--offsets", unit))
            self.assertEqual(laid_out["lines"][2],
                             {"start": start + 3, "end": start + 4, "source": start + 3, "width": 1})

    def test_layout_json_has_roles_links_and_labels(self):
        runs = json.loads(output("<a href=u>a</a>", "-f", "layout-json", "--label", "x=a"))["runs"]
        self.assertEqual(runs[0], {"start": 0, "end": 1, "underline": True, "defaults": ["underline"], "role": "link",
                                   "source": 0, "link": 0, "href": "u", "labels": ["x"]})

    def test_a_run_in_layout_json_knows_its_source(self):
        laid_out = json.loads(output("<blockquote>é one <b>two</b>", "-f", "layout-json", "-w", "8"))
        self.assertEqual([run["source"] for run in laid_out["runs"] if run.get("bold")], [6])

    def test_long_code_is_kept_whole_unless_asked(self):
        code = "<pre>" + "word " * 9 + "end"
        self.assertIn(code[5:], output(code, "-f", "plain", "-w", "20"))
        self.assertLessEqual(max(map(len, output(code, "-f", "plain", "-w", "20", "--overflow", "break").split("\n"))), 20)

    def test_layout_json_can_have_pens(self):
        runs = json.loads(output("<a href=u>a</a> <font color=#cc0000>b", "-f", "layout-json", "--links", "none", "--pens",
                                 "--color", "truecolor"))["runs"]
        self.assertEqual([run.get("pen") for run in runs], [{"underline": True, "color": 12}, None, {"color": "#cc0000"}])

    def test_only_a_detected_width_is_capped(self):
        for arguments, width in ((), 99), (("--max-width", "20"), 19), (("--max-width", "500"), 149), (("-w", "120"), 119):
            self.assertEqual(output("a " * 99, *arguments, COLUMNS="150").index("\n"), width)

    def test_what_is_concealed_is_in_no_laid_out_format(self):
        html = "a <span title=secret><a href=/secret>secret <img src=secret.png alt=secret></a></span>"
        for name in "ansi", "plain", "layout-json":
            shown = output(html, "-f", name, "--label", "x=span", "--theme", "label:x=conceal")
            self.assertIn("█", shown)
            self.assertNotIn("secret", shown)

    def test_a_label_has_a_look_wherever_it_is_given(self):
        self.assertEqual(output("<q>a", "--theme", "label:x=red", "--label", "x=q"), "\x1b[31m“a”\x1b[0m\n")

    def test_the_environment_sets_the_defaults(self):
        red = "<font color=#cc0000>a b</font>"
        self.assertEqual(output(red, TERM="dumb", COLUMNS="9", FZF_PREVIEW_COLUMNS="2"), "a\nb\n")
        self.assertEqual(output(red, NO_COLOR="1"), "a b\n")
        self.assertEqual(output(red, CLICOLOR="0"), "a b\n")
        self.assertIn("[31m", output(red, TERM="vt100"))
        self.assertIn("38;5;", output(red, COLORTERM="truecolor"))
        self.assertIn("38;2;", on_terminal(red, COLORTERM="truecolor"))

    def test_auto_links_use_osc_8_only_on_a_terminal(self):
        link = "<a href=https://example.org/>a</a>"
        self.assertNotIn("\x1b]8", output(link))
        self.assertIn("\x1b]8", output(link, AERC_OSC8_URLS="1"))
        self.assertRegex(on_terminal(link), r"(?s)\x1b\]8;.*\[1\]")

    def test_views_are_exact_in_a_pipe_and_escaped_on_a_terminal(self):
        self.assertIn("\x1b\u202e", output("\x1b\u202e", "-f", "tree"))
        for view in "tokens", "trace", "tree", "html":
            self.assertIn("\\u001b\\u202e", on_terminal("\x1b\u202e", "-f", view))

    def test_tokens_have_their_offsets(self):
        self.assertEqual([*map(json.loads, output("<!doctype a><P a='&lt;'/>é</p>", "-f", "tokens").splitlines())], [
            {"kind": "doctype", "start": 0, "end": 12, "name": "a"},
            {"kind": "start-tag", "start": 12, "end": 25, "name": "p", "attributes": {"a": "<"},
             "self_closing": True},
            {"kind": "text", "start": 25, "end": 27, "data": "é"},
            {"kind": "end-tag", "start": 27, "end": 31, "name": "p"}])

    def test_the_trace_shows_modes_and_the_stack(self):
        self.assertIn("6 <table>\n    mode:  in body → in table\n    stack: html body p b table\n",
                      output("<p><b><table>", "-f", "trace"))


class Options(unittest.TestCase):
    def test_bad_usage_quotes_the_culprit(self):
        for *arguments, culprit in (("--nope",), ("-x",), ("--width",), ("-w", "-1"), ("-f", "pdf"),
                                    ("--theme", "link=pink"), ("--label", "p"),
                                    ("--theme", "label:none=bold"),
                                    ("--base-url", "a/b"), ("--fragment", "a b c"), ("--css-file", "/none")):
            done = run("a", *arguments, culprit)
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(culprit, done.stderr.decode())
        self.assertIn(b"'p >'", run("", "--css", "b{color:red} p > {color:red}").stderr)
        self.assertIn(b"'p:nope'", run("", "--label", "x=p:nope").stderr)

    def test_the_last_option_wins_and_css_adds_up(self):
        self.assertEqual(output("<p>a<div>b</div>c d", "-w", "1", "-w", "9", "--css", "p{display:none}",
                                "--css", "div{display:none}"), "c d\n")

    def test_document_css_can_be_ignored(self):
        html = "<style>p{display:none}</style><p>a<div style=opacity:0>b"
        self.assertEqual(output(html, "--no-document-css"), "a\n\nb\n")

    def test_images_in_each_mode(self):
        image = "<img src=https://h/i.png alt=Tea title=Green>"
        self.assertEqual(output(image, "-f", "plain"), "[Tea]\n")
        self.assertRegex(output(image, "-f", "plain", "--images", "full"), r"(?s)Tea.*Green.*\[1\] https://h/i.png")
        self.assertEqual(output(image, "--images", "none"), "")

    def test_a_data_image_is_given_on_request(self):
        for arguments, source in ((), ""), (("--data-images",), "data:image/png,a"):
            text = json.loads(output("<img src=data:image/png,a>", "-f", "json", *arguments))
            self.assertEqual(text["images"][0]["src"], source)

    def test_the_sample_sheets(self):
        for name, text in (("mastodon", "@garden the plan is up: example.org/notes/win… #seeds\n"),
                           ("matrix", "reader: it was (spoiler: the gardener).\n")):
            self.assertEqual(output("", "-f", "plain", "--links", "none", "--css-file",
                                    SAMPLES / f"{name}.css", SAMPLES / f"{name}.html"), text)


if __name__ == "__main__":
    unittest.main()
