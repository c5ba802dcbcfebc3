"""What every game stands on. Pure Python: no Django, no clock and no global randomness."""
