"""How to play well."""

from twodeck.app.messages import Json
from twodeck.app.services import Services
from twodeck.play.advice import advice, method
from twodeck.rules.games import Game


def playing_well(services: Services, game: Game) -> Json:
    return {"advice": [each._asdict() for each in advice(game)], "method": method(game)}
