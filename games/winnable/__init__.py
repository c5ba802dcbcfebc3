"""Deals for which a solver has found a win: the stock of them, and the wins."""
