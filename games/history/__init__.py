"""Games as files. Pure Python."""
