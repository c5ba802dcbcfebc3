"""The expert bots: their turns, their hints and the review of a finished game."""
