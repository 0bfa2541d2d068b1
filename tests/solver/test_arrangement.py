"""One suit's arrangement as a number, against a plain twin that lists its piles."""

import random
from collections import Counter
from types import SimpleNamespace

from twodeck.engine.kernels.board import COLUMNS, NONE, STEPS, WASTE
from twodeck.solver.kernels import arrangement as packed

# A twin is the foundations' heights, the taller first, and piles of (top, length, is fixed).


def random_twin(chance):
    heights = sorted((chance.randrange(5), chance.randrange(5)), reverse=True)
    left = Counter(step for height in heights for step in range(height, STEPS))
    piles = []
    for _ in range(chance.randrange(9)):
        top, length = chance.randrange(STEPS), chance.randint(1, 5)
        if all(left[step] for step in range(top, top + length)):
            left.subtract(range(top, top + length))
            piles.append((top, length, chance.random() < 0.3))
    return tuple(heights), tuple(sorted(piles))


def number_of(twin, chance):
    (taller, shorter), piles = twin
    piles = chance.sample(piles, len(piles)) + [(NONE, 0, False)] * WASTE
    tops, lengths, covered = zip(*piles, strict=True)
    board = SimpleNamespace(
        taller=[taller], shorter=[shorter], tops=tops, lengths=lengths[:COLUMNS], covered=covered
    )
    return packed.in_standard_lanes(packed.arrangement_of(board, 0))


def twins_after_a_move(twin):
    heights, piles = twin
    for index, (card, length, is_fixed) in enumerate(piles):
        if is_fixed and length == 1:
            continue
        rest = [*piles[:index], *piles[index + 1 :]] + [(card + 1, length - 1, is_fixed)] * (
            length > 1
        )
        yield heights, (*rest, (card, 1, False))
        if card in heights:
            raised = [*heights]
            raised[heights.index(card)] += 1
            yield tuple(raised), tuple(rest)
        for place, (top, longer, fixed) in enumerate(rest):
            if top == card + 1:
                yield heights, (*rest[:place], (card, longer + 1, fixed), *rest[place + 1 :])


def numbers_after_a_move(number):
    for slot in range(2 * packed.LANE):
        for target in range(packed.TARGETS if packed.movable(number) >> slot & 1 else 0):
            moved = packed.placed(packed.without(number, slot), slot % packed.LANE, target)
            if moved != NONE:
                yield packed.in_standard_lanes(moved)


def test_each_arrangement_has_one_number_of_its_own():
    chance, twins = random.Random(1), {}
    for _ in range(2000):
        twin = random_twin(chance)
        number = number_of(twin, chance)
        assert number == number_of(twin, chance)
        assert twins.setdefault(number, twin) == twin
        in_columns = sum(is_fixed or length > 1 for _, length, is_fixed in twin[1])
        assert packed.places_taken(number) == (len(twin[1]), in_columns)


def test_its_moves_are_those_of_its_piles():
    chance, moves = random.Random(2), 0
    for _ in range(500):
        twin = random_twin(chance)
        expected = {number_of(after, chance) for after in twins_after_a_move(twin)}
        assert set(numbers_after_a_move(number_of(twin, chance))) == expected
        moves += len(expected)
    assert moves > 1000
