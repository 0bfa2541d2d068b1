"""The player's record: statistics, streaks, bests, and how two copies of a game become one."""
