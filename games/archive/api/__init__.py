"""The routes that read a game's history, and those that carry it as a file."""
