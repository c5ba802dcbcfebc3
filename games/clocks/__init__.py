"""What time does to a game: timeouts, timers, bots' turns coming due, and vacations."""
