"""The recipes of docs/recipes.md, as printed, in the real programs. html2ansi is on PATH."""
import functools
import http.server
import re
import subprocess
import threading
import unittest

from terminal_session import ROOT, TerminalTest, needs

RECIPES = dict(re.findall(r"(?ms)^```([\w-]+)\n(.*?)^```", (ROOT / "docs/recipes.md").read_text()))
HTML = ('<meta charset="koi8-r"><p>Caf\xe9 <b>open</b>, <font color="#cc0000">late</font> '
        '<a href="https://example.org/menu">menu</a></p><p>' + "word " * 30 + "<s><a href=#top>old</a><img alt=x></s>"
        "<p>was <s>80</s> now 60<blockquote>earlier</blockquote>")
MAIL = ("From: Shop <shop@example.org>\nDate: Sat, 2 Jan 2027 10:00:00 +0000\nSubject: Hours\nMIME-Version: 1.0\n"
        "Content-Type: text/html; charset=iso-8859-1\nContent-Transfer-Encoding: 8bit\n\n" + HTML + "\n")
PAGE = ("<title>Tides</title><nav><a href=/>Front page</a> <a href=/more>More stories</a></nav><main><h1>Tides</h1>"
        "<p>See <a href=table>the table</a>." + "<p>The sea comes in twice a day, and goes out again, as the moon draws it." * 8
        + "</main><footer><a href=/about>About us</a></footer>")


class Recipes(TerminalTest):
    def write_maildir(self, mail=MAIL.encode("latin-1")):
        self.write("mail/INBOX/cur/1:2,", mail)
        for name in "new", "tmp":
            (self.home / "mail/INBOX" / name).mkdir()

    def expect_message(self):
        self.wait_for(r"(?s)Café open, late menu\[1\].*\n *(word ){11}word *\n.*\[1\] https://example.org/menu")

    def open_in_neomutt(self):
        self.write(".mailcap", RECIPES["mailcap"])
        self.write(".neomuttrc", RECIPES["neomuttrc"])
        (self.home / "Mail").mkdir()
        self.start("neomutt -e 'set editor=\"cat %s; sleep 60; :\" fast_reply include' -f ~/mail/INBOX", columns=60)
        self.wait_for("Hours")
        self.tmux("send-keys", "Enter")
        self.expect_message()

    @needs("tmux", "neomutt")
    def test_neomutt(self):
        self.write_maildir()
        self.open_in_neomutt()
        self.wait_for(r"\x1b\[1m(\x1b\[[0-9;]*m)*open", styles=True)
        self.wait_for(r"\x1b\[36m(\x1b\[[0-9;]*m)*menu", styles=True)
        self.wait_for("was ~~80~~ now 60")
        self.tmux("send-keys", "r")
        self.wait_for(r"(?s)\n> Café open, late menu\[1\]\n.*\n> > earlier\n")

    @needs("tmux", "neomutt")
    def test_neomutt_with_a_part_that_names_no_charset(self):
        self.write_maildir(MAIL.replace("; charset=iso-8859-1", "").replace("koi8-r", "latin1").encode("latin-1"))
        self.open_in_neomutt()

    @needs("tmux", "aerc", "less")
    def test_aerc(self):
        self.write_maildir()
        self.write(".config/aerc/aerc.conf", RECIPES["aerc"])
        self.write(".config/aerc/accounts.conf", f"[mail]\nsource=maildir://{self.home}/mail\nfrom=me@example.org\n")
        self.start("aerc", columns=60)
        self.wait_for("Shop")
        self.tmux("send-keys", "Enter")
        self.expect_message()
        self.wait_for(r"\x1b\[1m(\x1b\[[0-9;]*m)*open", styles=True)

    def open_in_newsboat(self, link="https://example.org/"):
        self.write("feed.xml", "<?xml version='1.0'?><rss version='2.0'><channel><title>Shop</title><item>"
                   f"<title>Hours</title><link>{link}</link><description><![CDATA[{HTML}]]></description></item></channel></rss>")
        self.write(".newsboat/urls", f"file://{self.home}/feed.xml\n")
        self.write(".newsboat/config", RECIPES["newsboat"] + RECIPES["newsboat-macro"])
        # With -r it loads the feed in the background, and may not show it.
        self.start("newsboat -x reload && newsboat", columns=60)
        for title in "Shop", "Hours":
            self.wait_for(title)
            self.tmux("send-keys", "Enter")
        self.expect_message()

    def serve_page(self):
        self.write("site/story", PAGE)
        server = http.server.HTTPServer(
            ("127.0.0.1", 0), functools.partial(http.server.SimpleHTTPRequestHandler, directory=self.home / "site"))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/story"

    def expect_story(self):
        screen = self.wait_for(r"(?s)Tides.*The sea comes in.*\[1\] http://127.0.0.1:\d+/table")
        self.assertNotIn("Front page", screen)

    @needs("tmux", "newsboat")
    def test_newsboat(self):
        self.open_in_newsboat()

    @needs("tmux", "newsboat", "curl", "less")
    def test_newsboat_with_the_full_text(self):
        self.open_in_newsboat(self.serve_page())
        self.tmux("send-keys", ",f")
        self.expect_story()

    @needs("tmux", "curl", "less")
    def test_curl(self):
        self.start(RECIPES["curl"].strip().replace("https://example.org/story", self.serve_page()))
        self.expect_story()

    @needs("xvfb-run", "xclip")
    def test_clipboard(self):
        copy = ("echo '<h2>Tea</h2><span style=font-weight:700>hot</span>' | xclip -selection clipboard -t text/html >&2\n"
                "for try in $(seq 100); do xclip -o -selection clipboard -t TARGETS >&2 && break; sleep 0.1; done\n")
        pasted = subprocess.run(["xvfb-run", "-a", "sh", "-c", "exec 2>/dev/null\n" + copy + RECIPES["xclip"]],
                                stdout=subprocess.PIPE, text=True, timeout=60, check=True)
        self.assertEqual(pasted.stdout, "## Tea\n\n**hot**\n")

    @needs("tmux", "less")
    def test_less(self):
        self.start(RECIPES["less"].strip(), columns=50)
        self.wait_for(r"It left the warehouse this morning. One item is\nrunning late")
        self.wait_for(r"\x1b\[1mthis morning", styles=True)

    @needs("tmux", "fzf")
    def test_fzf(self):
        self.start(RECIPES["fzf"].strip())
        self.wait_for("4/4")
        self.tmux("send-keys", "order")
        self.wait_for(r"It left the warehouse this +│+\n.*│ morning")


if __name__ == "__main__":
    unittest.main()
