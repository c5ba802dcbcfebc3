"""Spoons: collect four of a kind, and do not be left without a spoon. See docs/play/spoons.md."""
