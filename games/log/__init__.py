"""The log of each game, the one way to add to it, and the facts that follow."""
