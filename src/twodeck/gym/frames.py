"""A position as an array of pixels, for the videos that trainers record."""

import re

import numpy as np

from twodeck.engine.kernels.board import Array
from twodeck.gym.spaces import longest_column
from twodeck.rules.cards import RANKS, SUITS
from twodeck.rules.record import Record

# The text board is drawn on a grid, with a card's face behind each card's name.
_LETTER_WIDTH, _LINE_HEIGHT, _FONT_SIZE = 10, 24, 15
_LETTERS_ACROSS = 80
# The most lines that the text board has above its columns' cards, and a margin at each end.
_OTHER_LINES = 13
_FELT, _LABEL, _FACE, _INK, _RED = "#1d5c3c", "#e8efe9", "#ffffff", "#1c1c1c", "#c0202a"
# A card, or else words with single spaces between them.
_CARD = rf"\b[{RANKS}][{SUITS}]\b"
_PIECE = re.compile(rf"(?P<card>{_CARD})|\S+(?: (?!{_CARD}|--)\S+)*")


def frame(record: Record) -> Array:
    """Red, green and blue for each pixel. All frames under the same house rules have one size."""
    # Imported late: every Stable-Baselines3 run asks for this mode, and few ever draw a frame.
    from PIL import Image, ImageDraw, ImageFont

    lines = _OTHER_LINES + longest_column(record.start.variant)
    image = Image.new("RGB", (_LETTERS_ACROSS * _LETTER_WIDTH, lines * _LINE_HEIGHT), _FELT)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(_FONT_SIZE)
    for row, line in enumerate(str(record).splitlines(), 1):
        for piece in _PIECE.finditer(line):
            x, y = (piece.start() + 1) * _LETTER_WIDTH, row * _LINE_HEIGHT
            if card := piece["card"]:
                pen.rounded_rectangle((x - 3, y, x + 24, y + _LINE_HEIGHT - 3), 3, _FACE)
                pen.text((x + 11, y + 2), card, _RED if card[1] in "HD" else _INK, font, "ma")
            else:
                pen.text((x, y + 2), piece[0], _LABEL, font)
    return np.array(image)
