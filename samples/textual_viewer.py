"""Shows an HTML file in Textual, and the target of a link that is clicked. Usage: textual_viewer.py FILE"""
import sys
from pathlib import Path

from textual.app import App, ComposeResult
from textual.containers import VerticalScroll
from textual.events import Click
from textual.widgets import Label, Static

from htmlruns.rich import HTML


class Viewer(App[None]):
    BINDINGS = [("q", "quit", "Quit")]

    def __init__(self, html: bytes) -> None:
        super().__init__()
        self.document = HTML(html, max_width=100)

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(self.document, id="document"))
        yield Label("Click a link, or press q", id="status", markup=False)

    def on_click(self, event: Click) -> None:
        if event.style.link:
            self.query_one("#status", Label).update(event.style.link)


if __name__ == "__main__":
    Viewer(Path(sys.argv[1]).read_bytes()).run()
