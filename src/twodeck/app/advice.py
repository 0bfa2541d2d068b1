"""How to play well."""

from twodeck.app.messages import Json
from twodeck.app.services import Services
from twodeck.play.advice import advice, method
from twodeck.rules.games import Game
from twodeck.rules.house_rules import HouseRules


def playing_well(services: Services, game: Game, rules: str = "") -> Json:
    played = HouseRules.parse(game, rules)
    return {
        "title": played.title,
        "advice": [each._asdict() for each in advice(played)],
        "method": method(played),
    }
