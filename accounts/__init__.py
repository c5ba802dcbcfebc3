"""People and their credentials. Knows nothing of games."""
