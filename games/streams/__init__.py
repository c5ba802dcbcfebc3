"""Following games as they change, by server-sent events."""
