"""What the routes of all features share: the shape of a game, and the way to change one."""
