"""The strongest player of a game for two: it plays for the best chance of winning, by a model."""
