"""Luck and skill in a finished game, worked out once and in the background."""
