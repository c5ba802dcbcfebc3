"""A club's channel in a chat app."""
