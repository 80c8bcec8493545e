"""The sample programs, which are on PATH."""
import base64
import json
import re
import subprocess
import time
import unittest

from terminal_session import ROOT, TerminalTest, needs


def output(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


class Samples(TerminalTest):
    def test_one_call(self):
        self.assertRegex(output("one_call"), r"(?s)^Hi \x1b\[1mthere\x1b\[0m, .*https://example.org/\n$")

    def test_walk_runs(self):
        runs = output("walk_runs", "samples/mastodon.html")
        self.assertIn('"@garden" -> https://example.org/@garden (mention)\n', runs)
        self.assertIn('"#seeds" -> https://example.org/tags/seeds (hashtag)\n', runs)

    def test_telegram(self):
        self.write("post.html", "<p>🌱 <b>Sow</b> <a href=https://example.org/>it</a> <a href=/no>\"here\"</a>"
                   "<pre class=language-sh>dig</pre><blockquote><blockquote>so")
        self.assertEqual(json.loads(output("telegram", self.home / "post.html")), {
            "text": '🌱 Sow it "here"\n\ndig\n\nso',
            "entities": [{"type": "pre", "offset": 18, "length": 3, "language": "sh"},
                         {"type": "blockquote", "offset": 23, "length": 2},
                         {"type": "bold", "offset": 3, "length": 3},
                         {"type": "text_link", "offset": 7, "length": 2, "url": "https://example.org/"}]})

    @needs("pango_png")
    def test_pango_png(self):
        self.write("plain.html", "<p>word")
        self.write("bold.html", "<p><b>word")
        pictures = []
        for name in "plain", "bold":
            output("pango_png", self.home / f"{name}.html", self.home / "out.png")
            pictures.append((self.home / "out.png").read_bytes())
        self.assertEqual(pictures[0][:4], b"\x89PNG")
        self.assertNotEqual(*pictures)

    @needs("tmux", "pager")
    def test_pager(self):
        self.start("pager samples/order.html", columns=70, lines=8)
        self.wait_for(r"(?s)\AYour tea is on its way\n.*running late.*Your order")
        self.wait_for(r"\x1b\[1m(\x1b\[[0-9;]*m)*this morning", styles=True)
        self.tmux("send-keys", "Tab")
        self.wait_for("https://example.org/delivery")
        self.tmux("send-keys", "Tab")
        self.wait_for(r"(?s)\A\[ Track the parcel \].*https://example.org/track/4711")
        self.tmux("resize-window", "-x", "30", "-y", "12")
        self.wait_for(r"(?s)\A\[ Track the parcel \].*1\. Heat 200 cm³ of H₂O to 70\n   °C")

    @needs("tmux", "pager")
    def test_pager_gets_no_line_that_ncurses_would_wrap(self):
        self.write("wide.html", "<p>" + "👍🏽 " * 6 + "end<p>https://example.org/" + "a" * 30 + "z<pre>" + "b" * 30 + "y</pre>last")
        self.start(f"pager {self.home}/wide.html", columns=20)
        screen = self.wait_for("last")
        self.assertEqual([screen.count(part) for part in ("👍", "end", "z", "b", "y")], [6, 1, 1, 30, 1])
        self.assertEqual(screen.split("\n")[0].count("👍"), 4)


@needs("tmux", "timeline")
class Timeline(TerminalTest):
    def setUp(self):
        super().setUp()
        self.start("TERM=xterm-256color timeline samples/timeline.txt", columns=50, lines=20)
        self.wait_for(r"\Aann @bob@kim have you finished the book\?\nbob Yes. It was ███ ████████ all along.\n")

    def test_neighbouring_mentions_are_told_apart(self):
        self.wait_for(r"\x1b\[32m(\x1b\[[0-9;]*m)*@bob", styles=True)
        for column, user in (7, 7), (8, 9):
            self.click(0, column)
            self.wait_for(f"user {user}")

    def test_a_spoiler_hides_its_link_until_it_is_clicked(self):
        self.click(1, 22)
        self.assertNotIn("example.org", self.wait_for("It was the gardener all along"))
        self.click(1, 22)
        self.wait_for("https://example.org/gardener")

    def test_a_search_goes_to_its_hit_and_passes_over_spoilers(self):
        self.tmux("send-keys", "/garden", "Enter")
        self.wait_for(r"(?s)\A[^\n]*garden.*1 found")
        self.wait_for(r"\x1b\[7m(\x1b\[[0-9;]*m)*garden\x1b", styles=True)

    def test_previews_take_a_line_each(self):
        self.tmux("send-keys", "p")
        self.wait_for(r"\Aann .*\nbob .*\nきむ Not yet .*…\nann lend .*…\n\n")


@needs("tmux", "mail_viewer")
class MailViewer(TerminalTest):
    def test_quotes_fold_and_an_attached_image_is_placed(self):
        self.start("read go; mail_viewer samples/reply.html", columns=60, lines=20)
        self.tmux("pipe-pane", f"cat >{self.home}/raw")
        self.tmux("send-keys", "Enter")
        screen = self.wait_for(r"(?s)Thursday suits me.*\[logo\].*quoted mail")
        self.assertNotIn("spades", screen)
        self.tmux("send-keys", "f")
        self.wait_for("two spades")
        for _ in range(200):
            placed = re.findall(r"\[(\d+);(\d+)H\x1b\x1b_Ga=T,f=100,t=f,C=1,c=(\d+),r=(\d+),q=2;([^\x1b]*)\x1b",
                                (self.home / "raw").read_text(errors="replace"))
            if placed:
                break
            time.sleep(0.05)
        (*box, path), = set(placed)
        self.assertEqual(box, ["2", "1", "20", "4"])
        self.assertEqual(base64.b64decode(path).decode(), str((ROOT / "samples/plot.png").resolve()))
        self.assertEqual(screen.split("\n")[1:5], ["\u2800" * 20] * 4)


if __name__ == "__main__":
    unittest.main()
