"""Gymnasium environments. Importing this registers `twodeck/Squadron-v0` and `twodeck/Colonel-v0`.

docs/agents.md says what they promise. The modules in here are internal.
"""

from twodeck.rules.games import GAMES
from twodeck.rules.record import MOST_MOVES

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note('twodeck.gym needs the gym extra: pip install ".[gym]" in twodeck\'s source.')
    raise

__all__: list[str] = []

for _game, _definition in GAMES.items():
    gymnasium.register(
        f"twodeck/{_definition.title}-v0",
        entry_point="twodeck.gym.environments:SolitaireEnv",
        vector_entry_point="twodeck.gym.environments:SolitaireVectorEnv",
        max_episode_steps=MOST_MOVES,
        kwargs={"game": _game},
    )
