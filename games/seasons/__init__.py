"""Seasons: a club's round robins and knockouts, which deal their own games."""
