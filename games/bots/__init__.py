"""The bots that search: their turns, their hints and the review of a finished game."""
