"""A player's histories: events, positions, statistics, exports and imports."""
