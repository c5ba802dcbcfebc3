"""What the site says of itself: its games, its settings, its API and its health."""
