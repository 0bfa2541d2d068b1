"""Whether the player's slips are getting fewer."""

import math
from collections.abc import Sequence
from statistics import fmean, variance

from twodeck.play.standing import is_practice
from twodeck.record.statistics import Summary

RECENT_GAMES = 20
_FEWEST_GAMES = 6
_FEWEST_MOVES = 40  # a game that was left sooner had little room for a slip


def recent_games(played: Sequence[Summary]) -> list[Summary]:
    """Those whose slips are counted, oldest first."""
    own = [each for each in played if each.moves >= _FEWEST_MOVES and not is_practice(each)]
    return own[-RECENT_GAMES:]


def slip_trend(counts: Sequence[int]) -> str:
    """The later half of these games against the earlier."""
    if len(counts) < _FEWEST_GAMES:
        return f"After {_FEWEST_GAMES} games, this tells whether your slips are getting fewer."
    half = len(counts) // 2
    earlier, later = counts[-2 * half : -half], counts[-half:]
    change = fmean(later) - fmean(earlier)
    error = math.sqrt((variance(earlier) + variance(later)) / half)
    verdict = "Your slips are getting fewer" if change < 0 else "You are making more slips"
    if abs(change) <= 2 * error:
        verdict = "No clear change yet"
    return (
        f"{verdict}: {fmean(later):.1f} a game in your last {half}, "
        f"against {fmean(earlier):.1f} in the {half} before."
    )
