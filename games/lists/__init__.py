"""Lists of games: a player's own, those that wait on her, and the lobby."""
