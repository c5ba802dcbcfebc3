"""What touches both an account and its games: joining the site, blocking, and leaving."""
