"""Bots against bots, with no server. Pure Python, like the engine."""
