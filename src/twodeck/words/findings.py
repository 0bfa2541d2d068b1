"""What a finding is, and how it is said in a language."""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import Any, ClassVar, dataclass_transform

ENGLISH = NullTranslations()


def sentence(english: str) -> str:
    """Mark a whole sentence for the catalogue. Its gaps are named, as in `{card}`."""
    return english


def plural(one: str, many: str) -> tuple[str, str]:
    """Mark a sentence whose form depends on the number in its gap `{count}`."""
    return one, many


@dataclass_transform(frozen_default=True, eq_default=True)
class Finding:
    """Something that twodeck has to say, as a small typed value that tests can check.

    A subclass has a `text`, and an annotated field for each gap in it:

        class TurnsUp(Finding):
            text = sentence("This turns up the {card}.")
            card: Card

    `str` says it in English. It is not a dataclass, since making hundreds would slow each start.
    """

    text: ClassVar[str | tuple[str, str]]
    _gaps: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._gaps = (*cls._gaps, *cls.__annotations__)
        cls.__match_args__ = cls._gaps  # type: ignore[attr-defined, misc]

    def __init__(self, *values: object, **named: object) -> None:
        for place, value in enumerate(values):
            named[self._gaps[place]] = value
        self.__dict__ = named

    def say(self, language: NullTranslations) -> str:
        gaps = {}
        for name in self._gaps:
            gaps[name] = _said(getattr(self, name), language)
        if isinstance(self.text, str):
            return language.gettext(self.text).format_map(gaps)
        return language.ngettext(*self.text, gaps["count"]).format_map(gaps)

    def __str__(self) -> str:
        return self.say(ENGLISH)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), frozenset(vars(self).items())))


class Fixed(Finding):
    """A finding with no gaps, which `fixed` makes."""

    english: str

    def say(self, language: NullTranslations) -> str:
        return language.gettext(self.english)

    def __str__(self) -> str:
        return self.english


def fixed(english: str) -> Fixed:
    """A sentence or a name with no gaps: `NO_UNDO = fixed("There is nothing to undo.")`."""
    return Fixed(english)


class Verbatim(Finding):
    """Text that is the same in every language: the player's own, or what no page shows."""

    words: str

    def say(self, language: NullTranslations) -> str:
        return self.words


def as_finding(text: Finding | str) -> Finding:
    return text if isinstance(text, Finding) else Verbatim(text)


class Sentences(Finding):
    """Whole sentences, one after another."""

    parts: tuple[Finding, ...]

    def say(self, language: NullTranslations) -> str:
        return " ".join(part.say(language) for part in self.parts)


def sentences(*parts: Finding | None) -> Sentences:
    """Those that are None are left out."""
    return Sentences(tuple(filter(None, parts)))


class _Comma(Finding):
    text = sentence("{earlier}, {next}")
    earlier: object
    next: object


class _And(Finding):
    text = sentence("{earlier} and {last}")
    earlier: object
    last: object


class _Or(Finding):
    text = sentence("{earlier} or {last}")
    earlier: object
    last: object


def listed(items: Iterable[object]) -> Finding:
    """`a, b, c`, where a plain tuple in a gap would be `a, b and c`."""
    return _joined(items, _Comma)


def either(items: Iterable[object]) -> Finding:
    """`a, b or c`."""
    return _joined(items, _Or)


def _joined(items: Iterable[object], last_joint: type[_Comma | _And | _Or]) -> Finding:
    joined, *others = items
    for place, other in enumerate(others, 1):
        joined = (last_joint if place == len(others) else _Comma)(joined, other)
    return joined if isinstance(joined, Finding) else Verbatim(str(_said(joined, ENGLISH)))


def _said(value: Any, language: NullTranslations) -> Any:
    """A gap holds a number, a card, a finding that names something, or a tuple of those."""
    if type(value) is tuple and value:
        value = _joined(value, _And)
    return value.say(language) if isinstance(value, Finding) else getattr(value, "name", value)
