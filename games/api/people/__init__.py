"""The inputs, outputs and shapes of the routes that are about a person, not a game."""
