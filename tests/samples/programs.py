"""The sample programs, which are on PATH."""
import json
import subprocess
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


if __name__ == "__main__":
    unittest.main()
