"""Getting a game: creating one, inviting, joining and rematches."""
