"""Clubs: people who came by one link, and may watch and challenge each other."""
