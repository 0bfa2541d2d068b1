"""Writes the template of every text that a player reads: `python -m tools.catalogue`."""

import re
from ast import literal_eval
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

_ROOT = Path(__file__).parents[1]
FILE = _ROOT / "src/twodeck/words/twodeck.pot"
# Babel's own has a date, which would change at each run.
_HEADER = r"""# Made by `python -m tools.catalogue`. Do not edit it.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

"""
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_CALL = re.compile(
    rf"(?<![\w$])(?<!function )(tn?)\(\s*(?:({_STRING})\s*(?:,\s*({_STRING})\s*)?[,)])?"
)
# page/lib/catalogue.js translates the same ones.
_TEXT_ATTRIBUTES = ("title", "aria-label", "alt")

English = str | tuple[str, ...]  # a text, or its singular and plural


def in_python(file: Path) -> Iterator[English]:
    keywords = {"sentence": (1,), "fixed": (1,), "plural": (1, 2)}
    return (english for _, english, _, _ in extract_from_file("python", file, keywords))


def in_script(file: Path) -> Iterator[English]:
    """Babel's reader of JavaScript would pass over a call in the gaps of another."""
    for name, one, many in _CALL.findall(file.read_text("utf-8")):
        if not (many if name == "tn" else one):
            raise ValueError(f"{file.name} calls {name} with no plain string for its English")
        yield (literal_eval(one), literal_eval(many)) if many else literal_eval(one)


class _Texts(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value for name, value in attrs if value and name in _TEXT_ATTRIBUTES]

    def handle_data(self, data: str) -> None:
        self.found.append(" ".join(data.split()))


def in_html(file: Path) -> Iterator[English]:
    """Figures, the letters of keys and twodeck's name are the same in every language."""
    texts = _Texts()
    texts.feed(file.read_text("utf-8"))
    return (text for text in texts.found if re.search("[A-Za-z]{2}", text) and text != "twodeck")


_SOURCES = {
    "src/twodeck/words/**/*.py": in_python,
    "src/twodeck/page/**/*.js": in_script,
    "src/twodeck/page/*.html": in_html,
    "site_build/parts/*.html": in_html,
}


def extract() -> Catalog:
    """Each text, with the files that have it."""
    catalogue = Catalog()
    for pattern, texts_in in _SOURCES.items():
        for file in sorted(_ROOT.glob(pattern), key=Path.as_posix):
            for english in texts_in(file):
                place = (file.relative_to(_ROOT).as_posix(), 0)
                # Babel takes "50% of" for a gap.
                catalogue.add(english, locations=[place]).flags.discard("python-format")
    return catalogue


def template() -> str:
    entries = BytesIO()
    write_po(entries, extract(), width=0, omit_header=True, include_lineno=False)
    return f"{_HEADER}{entries.getvalue().decode().rstrip()}\n"


if __name__ == "__main__":
    FILE.write_text(template(), "utf-8")
