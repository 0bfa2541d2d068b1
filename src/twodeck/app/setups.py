"""What the page is told of the games, since it knows no rule and no game itself."""

from functools import cache

from twodeck.app.messages import Json
from twodeck.play import rule_texts
from twodeck.rules.errors import InputError
from twodeck.rules.foundations import SUIT_OF_PILE
from twodeck.rules.games import GAMES, Game, HouseRule
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.moves import CELLS, COLUMNS, FOUNDATION, RESERVE, STOCK, WASTE
from twodeck.rules.position import Position

FOUNDATIONS = tuple(f"{FOUNDATION}{number}" for number in range(1, len(SUIT_OF_PILE) + 1))

_HEADINGS = {
    "foundation": "Foundations",
    "reserve": "Reserve",
    "column": "Columns",
    "cell": "Cells",
    "stock": "Stock",
    "waste": "Waste",
}


def games() -> list[Json]:
    """Each game, with what New game offers for it."""
    return [
        {
            "game": game,
            "title": definition.title,
            "houseRules": [_house_rule(*named) for named in definition.house_rules.items()],
            "presets": [vars(preset) for preset in definition.presets],
        }
        for game, definition in GAMES.items()
    ]


def setup(position: Position) -> Json:
    """The piles of a game under its house rules, and those rules in words."""
    return _setup(position.rules, position.foundations.base)


def rule_names(game: Game, stored: str) -> list[str]:
    """House rules as the database has them, in a player's words: "Forty Thieves", "No wrap"."""
    try:
        rules = HouseRules.parse(game, stored)
    except InputError:  # a damaged row
        return [stored]
    return [rules.title, *rules.short_names] if rules.preset else rules.short_names


@cache
def _setup(rules: HouseRules, base: int | None) -> Json:
    variant = rules.variant
    by_kind = rule_texts.pile_rules(variant, base)
    piles = [
        *({"name": name, "kind": "cell", "number": name[1:]} for name in CELLS[: variant.cells]),
        *([{"name": RESERVE, "kind": "reserve"}] if variant.reserve else []),
        *({"name": name, "kind": "column", "number": name[1:]} for name in COLUMNS),
        {"name": WASTE, "kind": "waste"},
        {"name": STOCK, "kind": "stock"},
        *(
            {"name": name, "kind": "foundation", "number": name[1:], "suit": suit}
            for name, suit in zip(FOUNDATIONS, SUIT_OF_PILE, strict=True)
        ),
    ]
    sections = [(_HEADINGS[kind], text) for kind, text in by_kind.items()]
    return {
        "title": rules.title,
        "ruleNames": rule_names(rules.game, str(rules)),
        "piles": piles,
        "pileRules": by_kind,
        "aim": rule_texts.aim(variant),
        "sections": [*sections, ("Runs", rule_texts.run_rule(variant))],
        "baseVaries": variant.base != "ace",
        "kingMeetsAce": variant.wraps or variant.base != "ace",
    }


def _house_rule(name: str, rule: HouseRule) -> Json:
    choices = [{"value": value, "label": choice.label} for value, choice in rule.choices.items()]
    return {"name": name, "title": rule.title, "explanation": rule.explanation, "choices": choices}
