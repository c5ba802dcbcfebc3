"""What a player does at the table."""
