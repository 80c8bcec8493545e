"""The examples in the docs, and the agreement of --help, the manual page and the completions.

Usage: examples.py C_COMPILER BUILD_FOLDER, with html2ansi on PATH.
"""
import os
import re
import subprocess
import sys
import tempfile
import unittest

from terminal_session import ROOT, needs

COMPILER, BUILD = sys.argv.pop(1), sys.argv.pop(1)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CLI = ROOT / "src/cli"


def run(*command, **options):
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          env={"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}, start_new_session=True, **options)


def blocks(language):
    found = [(page.name, block) for page in PAGES
             for block in re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())]
    assert found
    return found


class Examples(unittest.TestCase):
    @needs("jq")
    def test_commands_print_what_is_shown(self):
        for page, block in blocks("console"):
            for command, shown in re.findall(r"(?m)^\$ ((?:.*[|\\]\n> )*.*)\n((?:(?!\$ ).*\n)*)", block):
                with self.subTest(page=page, command=command):
                    self.assertEqual(run("sh", "-c", command.replace("\n> ", "\n")).stdout, shown)

    def test_programs_build_and_print_what_their_comment_says(self):
        for page, source in blocks("c"):
            with self.subTest(page=page, source=source), tempfile.TemporaryDirectory() as folder:
                built = run(COMPILER, "-Wall", "-Werror", "-Iinclude", "-xc", "-", f"-L{BUILD}", "-lhtmlruns",
                            f"-Wl,-rpath,{BUILD}", "-o", f"{folder}/example", input=source)
                self.assertEqual(built.stdout, "")
                printed = re.sub(r"\x1b\[[0-9;]*m", "", run(f"{folder}/example", check=True).stdout)
                self.assertIn(re.search(r"/\* prints: (.*) \*/", source)[1], printed)

    def test_links_between_pages_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


class Reference(unittest.TestCase):
    help = run("html2ansi", "--help").stdout
    texts = {"help": help, "manual": (CLI / "html2ansi.1").read_text().replace("\\-", "-"),
             **{file.name: file.read_text().replace(" -l ", " --") for file in (CLI / "completions").iterdir()}}

    def test_all_name_the_same_options(self):
        accepted = set(re.findall(r'ROW\(\w+, +"([a-z-]+)"', (CLI / "options.c").read_text()))
        self.assertIn("format", accepted)
        for name, text in self.texts.items():
            self.assertEqual(set(re.findall(r"--([a-z][a-z-]+)", text)), accepted, name)

    def test_all_name_every_choice(self):
        options = re.findall(r'ROW\(\w+, +"([a-z-]+)".*choices', (CLI / "options.c").read_text())
        self.assertIn("format", options)
        for option in (f"--{name}" for name in options):
            choices = re.search("one of (.*);", run("html2ansi", option, "?").stdout)[1].split(", ")
            for name, text in self.texts.items():
                words = {word for after in text.split(option)[1:] for word in re.findall(r"[\w-]+", after[:260])}
                self.assertLessEqual(set(choices), words, f"{name}: {option}")

    def test_every_role_in_the_help_is_one(self):
        for role in re.findall(r"[a-z-]+", re.search(r"(?s)Theme roles:(.*?)\.", self.help)[1]):
            self.assertEqual(run("html2ansi", "--theme", f"{role}=bold", input="").returncode, 0)
            self.assertIn(role, self.texts["manual"])

    @needs("bash", "fish", "zsh")
    def test_the_shells_load_their_completions(self):
        script = "src/cli/completions/html2ansi"
        bash = f". {script}.bash; COMP_WORDS=(html2ansi --links in); COMP_CWORD=2; _html2ansi; echo $COMPREPLY"
        self.assertEqual(run("bash", "-c", bash).stdout, "inline\n")
        self.assertRegex(run("fish", "-N", "-c", f"source {script}.fish; complete -C 'html2ansi --links in'").stdout,
                         "(?m)^inline")
        self.assertIn("--links=", run("zsh", "-fc", f"_arguments() {{ print -l -- $@ }}; . {script}.zsh").stdout)


if __name__ == "__main__":
    unittest.main()
