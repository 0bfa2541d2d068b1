"""A game in progress: the attempt, what a click means, and how the next deal is chosen."""
