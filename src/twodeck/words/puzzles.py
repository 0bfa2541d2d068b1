"""What is said of a try at a puzzle."""

from twodeck.words.findings import Finding, fixed, plural, sentence

BACK_AT_THE_START = fixed("Back at the start.")
KEEPS_THE_WIN = fixed("This keeps the win.")
LAST_MOVE_LOST = fixed("That move loses")
EARLIER_MOVE_LOST = fixed("An earlier move lost")
CANNOT_TELL_WHICH = fixed("The solver cannot tell which.")
SOLVED_AT_ONCE = fixed("Solved at the first try.")
SOLVED_AFTER_WRONG_TURN = fixed("Solved, after a wrong turn.")
SOLVED_WITH_HINT = fixed("Solved, with a hint.")


class NoSuchPuzzle(Finding):
    text = sentence("{game}'s puzzles are numbered from 1 to {last}.")
    game: Finding
    last: int


class TryTooLong(Finding):
    text = plural(
        "A puzzle holds at most {count} move. Restart it.",
        "A puzzle holds at most {count} moves. Restart it.",
    )
    count: int
