"""What a season tells its players."""
