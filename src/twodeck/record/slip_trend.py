"""Whether the player's slips are getting fewer."""

import math
from collections.abc import Sequence
from statistics import fmean, variance

from twodeck.play.standing import is_practice
from twodeck.record.statistics import Summary
from twodeck.words import record
from twodeck.words.findings import Finding

RECENT_GAMES = 20
_FEWEST_GAMES = 6
_FEWEST_MOVES = 40  # a game that was left sooner had little room for a slip


def recent_games(played: Sequence[Summary]) -> list[Summary]:
    """Those whose slips are counted, oldest first."""
    own = [each for each in played if each.moves >= _FEWEST_MOVES and not is_practice(each)]
    return own[-RECENT_GAMES:]


def slip_trend(counts: Sequence[int]) -> Finding:
    """Compares the slips in the later half of these games with those in the earlier half."""
    if len(counts) < _FEWEST_GAMES:
        return record.TrendNeedsGames(_FEWEST_GAMES)
    half = len(counts) // 2
    earlier, later = counts[-2 * half : -half], counts[-half:]
    change = fmean(later) - fmean(earlier)
    error = math.sqrt((variance(earlier) + variance(later)) / half)
    if abs(change) <= 2 * error:
        return record.NoClearChange(half, fmean(earlier), fmean(later))
    verdict = record.FewerSlips if change < 0 else record.MoreSlips
    return verdict(half, fmean(earlier), fmean(later))
