"""People, their credentials, and how to reach them. Knows nothing of games."""
