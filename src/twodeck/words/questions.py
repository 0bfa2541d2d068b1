"""What the player is asked before an action that is hard to take back, and told after it."""

from twodeck.words.findings import Finding, fixed, plural, sentence

RESTART_DEAL = fixed("Start this deal again?")
PLAY_DAILY_DEAL = fixed("Play the daily deal?")
PLAY_FILE = fixed("Play the game file?")

RESTART = fixed("Restart")
PLAY_IT = fixed("Play it")
KEEP_PLAYING = fixed("Keep playing")
NOT_YET = fixed("Not yet")

FINISHED_FOR_YOU = fixed("Your last game was as good as won, so it has been finished for you.")
MOVES_ARE_KEPT = fixed("The moves that you left are kept, under Statistics and history.")


class PlayDeal(Finding):
    text = sentence("Play deal {deal}?")
    deal: int


class PlayDealFrom(Finding):
    text = sentence("Play deal {deal} from move {move}?")
    deal: int
    move: int


class PlayDailyDealFrom(Finding):
    text = sentence("Play the daily deal from move {move}?")
    move: int


class PlayFileFrom(Finding):
    text = sentence("Play the game file from move {move}?")
    move: int


class EndsAsNotWon(Finding):
    text = plural(
        "Your game of {game}, {count} move in, will end as not won.",
        "Your game of {game}, {count} moves in, will end as not won.",
    )
    game: Finding
    count: int


class MakeBaseRank(Finding):
    text = sentence("Make the {rank} the base rank?")
    rank: Finding


class FoundationsWillRun(Finding):
    text = sentence(
        "All eight foundations will run from the {first} up to the {last}, for the whole game."
    )
    first: Finding
    last: Finding


class ChooseRank(Finding):
    text = sentence("Choose the {rank}")
    rank: Finding
