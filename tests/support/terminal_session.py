"""Runs a program in a tmux of its own, and reads its screen."""
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


def needs(*programs):
    """Skips a test whose programs are missing, except in CI, which installs them."""
    missing = [program for program in programs if not shutil.which(program)]
    return unittest.skipIf(missing and not os.environ.get("CI"), f"needs {missing}")


class TerminalTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def write(self, name, content):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if type(content) is bytes else content.encode())
        path.chmod(0o600)

    def tmux(self, *arguments):
        environment = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "SHELL": "/bin/sh"}
        return subprocess.run(["tmux", "-u", "-f", "/dev/null", "-S", self.home / "tmux", *arguments], cwd=ROOT,
                              env=environment, capture_output=True, text=True, check=True).stdout

    def start(self, command, columns=70, lines=40):
        self.tmux("new-session", "-d", "-x", str(columns), "-y", str(lines), f"{command}; sleep 60")
        self.addCleanup(self.tmux, "kill-server")

    def click(self, line, column):
        for action in "M", "m":
            self.tmux("send-keys", "-l", f"\x1b[<0;{column + 1};{line + 1}{action}")

    def wait_for(self, pattern, styles=False):
        for _ in range(200):
            screen = self.tmux("capture-pane", "-p", *["-e"] * styles)
            if re.search(pattern, screen):
                return screen
            time.sleep(0.05)
        self.fail(f"no /{pattern}/ on this screen:\n{screen}")
