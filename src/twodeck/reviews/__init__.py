"""The review of a game: its chances, slips and luck, the losing move, and the marks of retries."""
