"""Puzzles: choosing one, and playing it while the game stays on its table.

The page sends its try's moves with each request. So a repeated request does no harm, and two
windows cannot tread on each other. The try that was played last is the one that is kept.
"""

from twodeck.app.actions import Finish, GoBack, MoveCard, Redo, Restart, TurnStock, Undo
from twodeck.app.messages import Body, Json, Moves, Now, Whole
from twodeck.app.services import Services
from twodeck.app.setups import setup
from twodeck.app.view import arrow, moves_made, options, scene, scenes_between
from twodeck.deals.catalogue import LEVELS
from twodeck.deals.puzzles import levels, puzzle
from twodeck.play.attempt import Attempt, line_text
from twodeck.play.clicks import cautious_moves
from twodeck.play.narration import describe
from twodeck.play.puzzle_judging import Judgement, judge
from twodeck.play.puzzles import Aids, next_puzzle
from twodeck.play.tries import LONGEST_TRY, try_from
from twodeck.record.days import day_of_puzzle
from twodeck.rules.errors import InputError
from twodeck.rules.games import Game
from twodeck.rules.links import write_puzzle_link
from twodeck.solver.reserve import reserve_block
from twodeck.store import puzzles as stored
from twodeck.store.files import Transaction


class Play(Body):
    line: Moves
    cursor: Whole
    now: Now
    action: MoveCard | TurnStock | Undo | Redo | Finish | Restart | GoBack


def overview(services: Services, game: Game, after: Whole = 0) -> Json:
    """How each level stands. Its `next` is a puzzle that is begun, or else the one `after` this."""
    with services.tables.database.transaction() as sql:
        first_solves = {each.number: each for each in reversed(stored.solves(sql, game))}
        begun = stored.begun_puzzles(sql, game)

    def standing(level: str) -> Json:
        numbers = [number for number, its in levels(game).items() if its == level]
        solved = [first_solves[number] for number in numbers if number in first_solves]
        resumed = None if after else next((number for number in begun if number in numbers), None)
        following = resumed or next_puzzle(numbers, first_solves, after)
        return {
            "level": level,
            "total": len(numbers),
            "solved": len(solved),
            "firstTry": sum(not any(each.aids) for each in solved),
            "next": following,
            "begun": following in begun,
        }

    return {"levels": [*map(standing, LEVELS)]}


def look(services: Services, game: Game, number: Whole) -> Json:
    """The puzzle as it was left."""
    chosen = puzzle(game, number)
    with services.tables.database.transaction() as sql:
        line, cursor, *_ = stored.load_try(sql, game, number)
    try:
        attempt = try_from(chosen.start, line, cursor)
    except InputError:  # a damaged row
        attempt = try_from(chosen.start, "", 0)
    return {"view": _view(game, number, attempt, judge(chosen, attempt.record.moves))}


def play(services: Services, game: Game, number: Whole, body: Play) -> Json:
    before = try_from(puzzle(game, number).start, body.line, body.cursor)
    with services.tables.database.transaction() as sql:
        try:
            after = _applied(body, before, sql)
        except InputError as refusal:
            return {"refusal": str(refusal)}
        judgement = judge(puzzle(game, number), after.record.moves)
        said = moves_made(before, after) if after.line else "Back at the start."
        reply: Json = {"via": scenes_between(before, after), "said": said}
        *_, aids, begun_on = stored.load_try(sql, game, number)
        day = day_of_puzzle(number, begun_on, body.now.date())
        if after.result:
            reply["solved"] = _how_solved(stored.note_solved(sql, game, number, day))
        else:
            aids = aids._replace(corrected=aids.corrected or judgement.verdict == "unwinnable")
            begun = stored.Try(line_text(after.line), after.cursor, aids, day)
            stored.save_try(sql, game, number, begun)
    return {**reply, "view": _view(game, number, after, judgement)}


def worded(attempt: Attempt, judgement: Judgement) -> Json:
    """A move is blamed only if the position before it is proved winnable."""
    verdict, back_to, lost_by, reason = judgement
    if verdict != "unwinnable":
        return {"verdict": verdict}
    before, move = attempt.position_at(back_to), attempt.line[back_to].move
    # With auto-play, `back_to` is never within a step, since a safe move changes no verdict.
    is_blamed = lost_by == back_to + 1
    is_last = all(step.automatic for step in attempt.line[lost_by : attempt.cursor])
    block = reserve_block(attempt.position_at(lost_by))
    why = block.reason if block else reason or "Every way of playing on comes to a dead end."
    what = describe(before, move) if is_blamed else "The solver cannot tell which"
    return {
        "verdict": verdict,
        "title": "That move loses" if is_blamed and is_last else "An earlier move lost",
        "said": f"{what}. {why}",
        "backTo": back_to,
        "arrow": arrow(before, move) if is_blamed else None,
    }


def _applied(body: Play, attempt: Attempt, sql: Transaction) -> Attempt:
    changed = body.action.apply(attempt, sql)
    after = changed if isinstance(changed, Attempt) else changed.attempt
    if len(after.line) > LONGEST_TRY:
        raise InputError(f"A puzzle holds at most {LONGEST_TRY} moves. Restart it.")
    return after


def _view(game: Game, number: int, attempt: Attempt, judgement: Judgement) -> Json:
    position = attempt.position
    return {
        "number": number,
        "level": puzzle(game, number).level,
        "link": write_puzzle_link(game, number),
        "setup": setup(position),
        "scene": scene(position),
        "options": options(position, cautious_moves),
        "line": line_text(attempt.line),
        "cursor": attempt.cursor,
        "canRedo": attempt.cursor < len(attempt.line),
        "canFinish": attempt.can_finish,
        "judgement": worded(attempt, judgement),
    }


def _how_solved(aids: Aids) -> str:
    if aids.hinted:
        return "Solved, with a hint."
    return "Solved, after a wrong turn." if aids.corrected else "Solved at the first try."
