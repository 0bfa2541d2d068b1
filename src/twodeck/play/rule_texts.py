"""The rules in a player's words, for exactly the features that a game has."""

from twodeck.rules.cards import ACE, rank_name
from twodeck.rules.variant import Variant

_NUMBERS = ("no", "one", "two", "three")


def aim(variant: Variant) -> str:
    advice = "Keep some room free, and keep low cards from being buried in the waste."
    if variant.reserve:
        advice = "The game turns on the reserve: study it before you send a card up."
    return f"Bring all 104 cards to the eight foundations. {advice}"


def pile_rules(variant: Variant, base: int | None) -> dict[str, str]:
    """By kind of pile, for those that the game has. `base` is None while it is to be chosen."""
    rules = {
        "foundation": _foundations(variant, base),
        "reserve": variant.reserve and _reserve(variant),
        "column": _columns(variant),
        "cell": variant.cells and _cells(variant),
        "stock": _stock(variant),
        "waste": "Drawn cards wait in the waste. All are in view, but only the top one plays.",
    }
    return {kind: rule for kind, rule in rules.items() if isinstance(rule, str)}


def run_rule(variant: Variant) -> str:
    return {
        "single": "Cards move one at a time, even when they lie in a run.",
        "supermove": "A run moves at once when there is room to do it card by card: "
        + ("one card more than you have free cells" if variant.cells else "one card")
        + ", doubled for each empty column that you are not moving to.",
        "any": "Any top part of a column moves at once, or all of it.",
    }[variant.run_moves]


def _foundations(variant: Variant, base: int | None) -> str:
    source = {
        "ace": "",
        "dealt": "The card dealt to a foundation sets the base rank for all eight. ",
        "chosen": "The first card that you send up sets the base rank for all eight. ",
    }[variant.base]
    start = f"the {rank_name(base)}" if base else "the base"
    end = " to the King" if base == ACE else ", round the corner from King to Ace, to 13 cards"
    return f"{source}Foundations build up in suit from {start}{end}. A card there stays there."


def _reserve(variant: Variant) -> str:
    return (
        "Only the top card of the reserve plays, and only to a foundation. "
        f"Its {variant.reserve} cards must leave in their order, "
        "so keep a foundation low enough for each of them."
    )


def _columns(variant: Variant) -> str:
    wrap = "a King goes on an Ace" if variant.wraps else "nothing goes on an Ace"
    space = "An empty one takes any card."
    if variant.refills:
        space = (
            "An emptied one is filled at once from the waste, or else from the stock. "
            "When both are spent, it takes any card or run from another column."
        )
    return f"Columns build down in suit, as 8♠ on 9♠, and {wrap}. {space}"


def _cells(variant: Variant) -> str:
    if variant.cells == 1:
        return "The cell holds any one card. It starts full, so it pays to clear it early."
    return (
        f"Each of the {_NUMBERS[variant.cells]} cells holds any one card. "
        "They start full, so it pays to clear them early."
    )


def _stock(variant: Variant) -> str:
    draw = "The stock gives one card at a time, whenever you like"
    if not variant.redeals:
        return f"{draw}, for one pass. There is no redeal."
    return (
        f"{draw}, for {_NUMBERS[variant.passes]} passes. When it is empty, "
        "a redeal turns the waste over, and its cards come again in the same order."
    )
