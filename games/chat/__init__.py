"""Table talk, for those who have a seat."""
