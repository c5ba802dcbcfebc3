"""A strong player: it searches whole turns, and judges where each would leave it."""
