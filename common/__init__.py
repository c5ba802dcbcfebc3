"""Plumbing that knows nothing of people or of games."""
